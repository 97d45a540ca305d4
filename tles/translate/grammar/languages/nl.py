from tles.translate.grammar.language import Language

LANGUAGE = Language(code="nl", words={}, numbers={}, ordinals={})

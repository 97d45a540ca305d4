from tles.translate.grammar.language import Language

LANGUAGE = Language(code="it", words={}, numbers={}, ordinals={})

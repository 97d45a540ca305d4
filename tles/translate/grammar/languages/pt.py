from tles.translate.grammar.language import Language

LANGUAGE = Language(code="pt", words={}, numbers={}, ordinals={})

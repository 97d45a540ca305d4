from tles.translate.grammar.language import Language

LANGUAGE = Language(code="es", words={}, numbers={}, ordinals={})

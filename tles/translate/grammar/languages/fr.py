from tles.translate.grammar.language import Language

LANGUAGE = Language(code="fr", words={}, numbers={}, ordinals={})

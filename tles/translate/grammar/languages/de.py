from tles.translate.grammar.language import Language

LANGUAGE = Language(code="de", words={}, numbers={}, ordinals={})

"""Where sentences, clauses and paragraphs end, in a text that is not cut into tokens."""

import re

# A dot ends nothing before a small letter or a digit. Quoted lines begin with ">".
PARAGRAPH_END = re.compile(r"\n[\s>]*\n")
SENTENCE_END = re.compile(rf"(?<=[.?!])\s+(?=[^a-z0-9\s])|(?<=[。？！])|{PARAGRAPH_END.pattern}")
CLAUSE_END = re.compile(rf"[,;()，；]|{SENTENCE_END.pattern}")

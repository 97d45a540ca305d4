"""Paragraphs, markup and punctuation: all that stands around words and is no part of a date."""

import re
from collections.abc import Iterator

from tles.languages.folding import fold

# Longer paragraphs are cut between sentences, so that time stays linear in a text's length.
LONGEST_PARAGRAPH = 2_000
_BLANK_LINE = re.compile(r"\n[ \t\r>]*+\n")
_CUTS = ("\n", ". ", "。", "? ", "! ", "; ", " ")

_INLINE_TAGS = "a|b|i|u|s|em|strong|span|font|mark|code|sub|sup|small|time|ins|del"
_BLOCK_TAGS = "p|br|hr|div|li|ul|ol|td|tr|th|table|tbody|thead|h[1-6]|body|html|pre|blockquote"
_DOMAINS = "com|org|net|io|app|ai|dev|edu|gov|info|biz|xyz|co|uk|fr|nl|br|ru|pl|jp|cn|eu|ch|tv"
# Chinese and Japanese go on with no space, so their characters are no part of an address.
_LETTERS, _UNSPACED = "0-9a-z_\u00c0-\u06ff", "\u3000-\u9fff"
# Far quicker than `_LAYOUT`, since it begins with a set of signs, and most prose has no match.
_MAY_HAVE_LAYOUT = re.compile(
    r"[<>_@\t\x1b&\n:.](?:(?<![&\n:.])|(?<=&)\w{2,6};|(?<=\n)[ ]*+[-*•‣▪+#0-9]|(?<=:)//"
    rf"|(?<=www\.)|(?<=\.)(?:\.[ ]?[0-9]|(?:{_DOMAINS})(?![{_LETTERS}])))"
)
_LAYOUT = re.compile(
    rf"""
      (?P<blank>
        </?(?:{_INLINE_TAGS})(?:\s[^<>=]{{0,30}}=[^<>]{{0,300}})?>
      | \x1b\[[0-9;]{{0,20}}m | &\w{{2,6}};
      | ^[ ]{{0,3}}>(?![=0-9])[> ]*+ | (?<=\n)>[> ]*+                   # quoted mail
      | (?<![a-z0-9_])_++ | (?<!_)_++(?![a-z0-9]) )
    | (?P<cell>
        </?(?:{_BLOCK_TAGS})(?:\s[^<>]{{0,300}})?/?> | </[a-z][\w:-]{{0,40}}> | \t
      | \n[ >]*+(?:[-*•‣▪+]|[0-9]{{1,2}}\)|\#{{1,6}})[ ] )
    | (?P<item> (?:\n|\A)[ ]*+[0-9]{{1,2}}\.[ ](?=[^\W\d]) )
    | (?P<link>
        (?<![{_LETTERS}])(?:https?://|www\.)[^\s<>{_UNSPACED}]++
      | (?<![{_LETTERS}.+-])[{_LETTERS}.+-]{{1,64}}+@[{_LETTERS}-]++(?:\.[{_LETTERS}-]++)++
      | (?<![{_LETTERS}-])[{_LETTERS}-]{{2,63}}+\.(?:{_DOMAINS})(?![{_LETTERS}])
        (?:/[^\s<>{_UNSPACED}]*+)? )
    | (?P<angles> <(?![=<])[^<>\s](?:[^<>\n]{{0,120}}[^<>\s=-])?> )
    | (?P<dots> (?<=\w)[ ]?\.\.[ ]?(?=[0-9]) )
    """,
    re.VERBOSE | re.MULTILINE,
)
_ARABIC_MARK = re.compile("[\u0640\u064b-\u065f]")
_ARABIC_WORD = re.compile("[\u0621-\u065f]+")
_FIRST_ITEM = re.compile(r"^[ ]*1\.[ ]", re.MULTILINE)
_SECOND_ITEM = re.compile(r"^[ ]*2\.[ ]", re.MULTILINE)


def paragraphs(text: str) -> Iterator[tuple[int, str]]:
    """Each paragraph with its offset."""
    start = 0
    for end in (*(gap.start() for gap in _BLANK_LINE.finditer(text)), len(text)):
        while end - start > LONGEST_PARAGRAPH:
            limit = start + LONGEST_PARAGRAPH
            cuts = (text.rfind(cut, limit - LONGEST_PARAGRAPH // 2, limit) for cut in _CUTS)
            cut = next((at + 1 for at in cuts if at > 0), limit)
            yield start, text[start:cut]
            start = cut
        yield start, text[start:end]
        start = end


def plain(text: str) -> str:
    """The folded text, as long as before, with markup as spaces and each break as "|"."""
    folded = fold(text)
    if not folded.isascii() and _ARABIC_MARK.search(folded):
        # Vowel signs and stretched letters are optional. Spaces after the word keep offsets true.
        folded = _ARABIC_WORD.sub(lambda it: _ARABIC_MARK.sub("", it[0]).ljust(len(it[0])), folded)
    if _MAY_HAVE_LAYOUT.search(folded) is None:
        return folded
    # One line that opens with "3. " may be a German date; a list has a first and a second item.
    listed = "\n" in folded and bool(_FIRST_ITEM.search(folded) and _SECOND_ITEM.search(folded))

    def replace(match: re.Match[str]) -> str:
        found, name = match[0], match.lastgroup
        if name == "item" and not listed:
            return found
        if name == "angles":
            return f" {'x' * (len(found) - 2) if '@' in found else found[1:-1]} "
        if name == "link":
            return "x" * len(found)
        return {"blank": "", "dots": "~"}.get(name or "", "|").ljust(len(found))

    return _LAYOUT.sub(replace, folded)

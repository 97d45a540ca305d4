"""English verbs, and the other words that show when a sentence is set."""

from tles.languages.prose import Prose, words

PAST_VERB = (
    r"\w{2,}[^e\W]ed(?<!lated)(?<!ocated)(?<!based)(?<!ited)(?<!mixed)|agreed|freed|visited|cited|"
    "waited|invited|violated|escalated|capitulated|united|ignited|hung|rode|sought|taught|"
    "understood|upheld|withheld|overthrew|overran|undertook|retook|forbade|arose|swore|sworn|tore|"
    "wore|laid|dealt|blew|sprang|chosen|stolen|slain|beaten|fallen|risen|begun|withdrawn"
)

PROSE = Prose(
    had=words("had"),
    would=words("would"),
    relative=words("which who whom whose"),
    than=words("than"),
    unplanned=words(
        "attack attacks bombing bombings blast blasts explosion shooting shootings killing "
        "killings slaying slayings murder murders massacre assassination kidnapping abduction "
        "robbery raid raids arrest arrests death deaths crash accident collision disaster "
        "earthquake quake flood riot riots clash clashes violence incident coup invasion outage "
        "plunge surge slump selloff defeat victory"
    ),
    either_tense=words("cut put set quit beat hurt called confirmed named requested"),
)

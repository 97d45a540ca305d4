from tles.translate.word_problems import *  # noqa: F403

from tles.ui.frame import frame

frame()

# Only now, since `frame` loads pandas where it cannot disturb another visitor's page.
from tles.ui.document.page import show  # noqa: E402

show()

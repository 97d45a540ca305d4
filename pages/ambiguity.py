from tles.ui.ambiguity.page import show
from tles.ui.frame import frame

frame()
show()

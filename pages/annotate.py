from tles.ui.annotate import show
from tles.ui.frame import frame

frame()
show()

from tles.ui.frame import frame
from tles.ui.playground.page import show

frame()
show()

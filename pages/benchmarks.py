from tles.ui.benchmarks.page import show
from tles.ui.frame import frame

frame()
show()

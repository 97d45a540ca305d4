from tles.ui.batch import show
from tles.ui.frame import frame

frame()
show()

from tles.ui.frame import frame
from tles.ui.sidebar import sidebar

frame()
sidebar()

"""The TLES app. Start it with `tles ui`."""

from tles.ui.frame import navigation

navigation().run()

"""The TLES app. Start it with `tles ui`."""

from tles.ui.frame import navigation
from tles.ui.network import disable_address_lookups

# `tles ui` has done this before the server started; `streamlit run` has not.
disable_address_lookups()
navigation().run()

"""TLES inside an agent: a function to call, and API parameters filled from a sentence."""

from tles.tool.function import NAME, definition, handle, tool_call
from tles.tool.parameters import Filled, fill_parameters
from tles.tool.reply import report

__all__ = ["NAME", "Filled", "definition", "fill_parameters", "handle", "report", "tool_call"]

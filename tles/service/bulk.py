"""Many texts in one request."""

from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field, WithJsonSchema
from typing_extensions import TypedDict

from tles.api import replay, resolve
from tles.service.limits import MAX_BULK_TEXTS
from tles.tool.budget import Budget
from tles.tool.calls import Defaults, FormedCall, Instants, Today
from tles.tool.follow_up import resume
from tles.tool.reply import Reply, located
from tles.translate import Translation


class Row(BaseModel):
    """A text with a reference of its own."""

    model_config = ConfigDict(extra="forbid")

    text: str
    reference: Today = None


_InlineRow = Annotated[Row, WithJsonSchema(Row.model_json_schema())]


class Results(TypedDict):
    results: list[Reply]


class Bulk(FormedCall):
    """Resolve many texts. The results are in their order, and one that fails spoils no other."""

    texts: Annotated[list[str | _InlineRow], Field(max_length=MAX_BULK_TEXTS, fail_fast=True)]
    instants: Instants = False

    def answer(self, defaults: Defaults) -> Results:
        conventions, output = self.settings(defaults), self.output(self.instants)
        # One instant for all, even across midnight.
        now = resume(None, self.reference or defaults.reference, conventions).reference
        results, budget = [], Budget()
        for row in self.texts:
            text, own = (row, None) if isinstance(row, str) else (row.text, row.reference)
            try:
                result = resolve(text, own or now, conventions, defaults.translator)
                reply = located(result, output)
            except (ValueError, OverflowError) as error:
                # If it is the request's own reference that is bad, this raises again.
                result = replay(Translation("none", None, str(error)), now, conventions)
                reply = located(result)
            budget.spend(result)
            results.append(reply)
        return {"results": results}

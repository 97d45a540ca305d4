"""`tles serve`: a JSON API, MCP and Duckling's API over HTTP. See docs/service.md."""

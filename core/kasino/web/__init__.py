"""The card table in the browser. docs/web.md describes it."""

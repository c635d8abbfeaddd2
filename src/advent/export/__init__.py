"""Definitions with what they need, as snippets and as scripts."""

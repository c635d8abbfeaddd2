"""Fetch Pyodide, and the code that runs inside it."""

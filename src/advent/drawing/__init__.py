"""Figures as SVG that takes its colours from the page."""

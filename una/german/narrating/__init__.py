"""From events and views to sentences, worded for each listener."""

"""Styled text, wrapping, charsets and German grammar."""

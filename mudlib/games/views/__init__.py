"""What a host shows: sentences, GMCP and the page, all from one snapshot and its offers."""

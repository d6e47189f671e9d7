"""An IPv6 address was barred as its /64, in 16 hex digits. Now it is a quarter of its /48."""

SCRIPT = """
    UPDATE sanctions
    SET address = substr(address, 1, 12) || '-'
        || ((instr('0123456789abcdef', substr(address, 14, 1)) - 1) % 4)
    WHERE length(address) = 16 AND address NOT GLOB '*[^0-9a-f]*';
"""

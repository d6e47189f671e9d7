"""Sums for the last day on which each board was played. Games are no longer guessed."""

SCRIPT = """
    DROP TABLE games;
    INSERT INTO periods
    SELECT board, 'D' || day, account, count(*), sum(won), sum(points), sum(credit)
    FROM (SELECT board, date(max(played), 'localtime') AS day FROM rounds GROUP BY board)
    JOIN results USING (board)
    WHERE +account IS NOT NULL AND played >= date(day, '-1 day')
        AND date(played, 'localtime') = day
    GROUP BY 1, 2, 3;
"""

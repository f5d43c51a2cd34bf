-- No query looks inside these arrays, and sampling their elements is most of what ANALYZE would do.
ALTER TABLE games
    ALTER actions SET STATISTICS 0,
    ALTER notation SET STATISTICS 0,
    ALTER played_at SET STATISTICS 0;

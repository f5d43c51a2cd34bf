//! Annotated games and analyses that their authors have published.

//! Answers each line of JSON on standard input with one on standard output.

use std::io::{self, BufRead, ErrorKind, Read, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::CommandResult;
use crate::base::error::Result;
use crate::base::i18n::Language;
use crate::base::input::{self, LARGEST_INPUT};

/// A line that is refused gets its error as the answer, and the next line is read.
pub(super) fn answer_each<Q: DeserializeOwned, A: Serialize>(
    answer: impl Fn(Q) -> Result<A>,
) -> CommandResult {
    let (mut questions, mut answers) = (io::stdin().lock(), io::stdout().lock());
    while let Some(line) = read_line(&mut questions)? {
        let answer = match line.and_then(|line| answer(input::json(&line)?)) {
            Ok(answer) => serde_json::to_string(&answer),
            Err(error) => serde_json::to_string(&error.to_json(Language::English)),
        }?;
        match writeln!(answers, "{answer}").and_then(|()| answers.flush()) {
            Err(error) if error.kind() == ErrorKind::BrokenPipe => break,
            written => written?,
        }
    }
    Ok(())
}

/// Returns `None` at the end of the input. An oversized line is skipped without being held in
/// memory, and gives an error.
fn read_line(source: &mut impl BufRead) -> io::Result<Option<Result<Vec<u8>>>> {
    let mut line = Vec::new();
    source.take(LARGEST_INPUT as u64 + 1).read_until(b'\n', &mut line)?;
    if line.len() > LARGEST_INPUT && !line.ends_with(b"\n") {
        source.skip_until(b'\n')?;
        return Ok(Some(Err(input::too_large(LARGEST_INPUT))));
    }
    // Windows programs may begin what they pipe with a byte-order mark.
    let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line);
    Ok((!line.is_empty()).then(|| Ok(text.to_vec())))
}

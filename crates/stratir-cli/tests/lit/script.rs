//! The little shell that runs `// RUN:` lines.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::process::{Command, Stdio};

use crate::check;

/// The programs that a line may start.
const TOOLS: &[(&str, &str)] = &[
    ("stratir-opt", env!("CARGO_BIN_EXE_stratir-opt")),
    ("stratir-run", env!("CARGO_BIN_EXE_stratir-run")),
    ("stratir-translate", env!("CARGO_BIN_EXE_stratir-translate")),
];

#[derive(PartialEq, Debug)]
pub enum Token {
    Word(String),
    /// One of [`OPERATORS`].
    Operator(&'static str),
}

const OPERATORS: [&str; 7] = ["2>&1", "2>", "&&", "||", "|", "<", ">"];

/// Runs all the lines of a test, and says why the first one that fails does.
pub fn run_file(file: &Path, scratch: &Path) -> Result<(), String> {
    let lines = run_lines(&read_text(file)?);
    if lines.is_empty() {
        return Err("the file has no RUN line".into());
    }
    // Left over from the last run, if there was one.
    let _ = fs::remove_dir_all(scratch);
    fs::create_dir_all(scratch).map_err(|error| error.to_string())?;
    let temporary = scratch.join("t");
    let paths = [('s', file), ('S', file.parent().unwrap_or(file)), ('t', &temporary)];
    for line in lines {
        let run = |tokens: Vec<Token>| tokens.split(|token| *token == Token::Operator("&&")).try_for_each(run_pipeline);
        tokenize(&line, &paths).and_then(run).map_err(|why| format!("RUN: {line}\n{why}"))?;
    }
    Ok(())
}

/// The commands of a test. A line that ends in a backslash goes on in the next RUN line.
pub fn run_lines(text: &str) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    let comments = text.lines().filter_map(|line| line.trim_start().strip_prefix("//"));
    for command in comments.filter_map(|comment| comment.trim_start().strip_prefix("RUN:")).map(str::trim) {
        match lines.last_mut().filter(|last| last.ends_with('\\')) {
            Some(last) => last.replace_range(last.len() - 1.., &format!(" {command}")),
            None => lines.push(command.to_owned()),
        }
    }
    lines
}

/// Splits a line at spaces and operators outside quotes, and puts `paths` in place of `%s` and the like.
pub fn tokenize(line: &str, paths: &[(char, &Path)]) -> Result<Vec<Token>, String> {
    let (mut tokens, mut word, mut quote) = (Vec::new(), None::<String>, None);
    let mut rest = line.chars();
    loop {
        let operator = OPERATORS.into_iter().find(|operator| {
            quote.is_none() && rest.as_str().starts_with(operator) && (word.is_none() || !operator.starts_with('2'))
        });
        if let Some(operator) = operator {
            tokens.extend(word.take().map(Token::Word));
            tokens.push(Token::Operator(operator));
            rest = rest.as_str()[operator.len()..].chars();
            continue;
        }
        match rest.next() {
            None if quote.is_some() => return Err("a quote is not closed".into()),
            None => return Ok(tokens.into_iter().chain(word.map(Token::Word)).collect()),
            Some(' ' | '\t') if quote.is_none() => tokens.extend(word.take().map(Token::Word)),
            Some(mark @ ('"' | '\'')) if quote.is_none_or(|open| open == mark) => {
                quote = quote.xor(Some(mark));
                word.get_or_insert_default();
            }
            Some('%') => match (rest.next(), word.get_or_insert_default()) {
                (Some('%'), word) => word.push('%'),
                (letter, word) => {
                    let path = paths.iter().find(|(name, _)| Some(*name) == letter);
                    word.push_str(&path.ok_or("only %s, %S, %t and %% are substituted")?.1.to_string_lossy());
                }
            },
            Some(other) => word.get_or_insert_default().push(other),
        }
    }
}

/// What a command did.
#[derive(Default)]
struct Outcome {
    succeeded: bool,
    stdout: Vec<u8>,
    stderr: Vec<u8>,
}

/// Runs the commands one after the other, each on the output of the one before. Every one must succeed.
fn run_pipeline(tokens: &[Token]) -> Result<(), String> {
    let mut data = Vec::new();
    for command in tokens.split(|token| *token == Token::Operator("|")) {
        data = run_command(command, data)?;
    }
    Ok(())
}

fn run_command(tokens: &[Token], mut stdin: Vec<u8>) -> Result<Vec<u8>, String> {
    let (mut words, mut merges_stderr, mut stdout_file, mut stderr_file) = (Vec::new(), false, None, None);
    let mut tokens = tokens.iter();
    while let Some(token) = tokens.next() {
        match token {
            Token::Word(word) => words.push(word.as_str()),
            Token::Operator("2>&1") => merges_stderr = true,
            Token::Operator(operator) => match (*operator, tokens.next()) {
                ("<", Some(Token::Word(file))) => stdin = read(file)?,
                (">", Some(Token::Word(file))) => stdout_file = Some(file),
                ("2>", Some(Token::Word(file))) => stderr_file = Some(file),
                _ => return Err(format!("this use of '{operator}' is not supported")),
            },
        }
    }
    let must_fail = words.first() == Some(&"not");
    let verdict = |result: Result<(), String>| Outcome {
        succeeded: result.is_ok(),
        stdout: Vec::new(),
        stderr: result.err().unwrap_or_default().into_bytes(),
    };
    let mut outcome = match words[usize::from(must_fail)..] {
        [] => return Err("a command is missing".into()),
        ["FileCheck", ref arguments @ ..] => verdict(file_check(arguments, &stdin)?),
        ["diff", left, right] => {
            let content = |name| if name == "-" { Ok(stdin.clone()) } else { read(name) };
            verdict(compare(&content(left)?, &content(right)?))
        }
        [name, ref arguments @ ..] => run_tool(name, arguments, &stdin, merges_stderr)?,
    };
    if outcome.succeeded == must_fail {
        let shown = if merges_stderr && outcome.stderr.is_empty() { &outcome.stdout } else { &outcome.stderr };
        let fault = if must_fail { "succeeded" } else { "failed" };
        return Err(format!("'{}' {fault}\n{}", words[usize::from(must_fail)], String::from_utf8_lossy(shown)));
    }
    for (file, data) in [(stdout_file, &mut outcome.stdout), (stderr_file, &mut outcome.stderr)] {
        match file.map(|file| (file, std::mem::take(data))) {
            Some((file, data)) if file != "/dev/null" => {
                fs::write(file, data).map_err(|why| format!("{file}: {why}"))?
            }
            _ => {}
        }
    }
    Ok(outcome.stdout)
}

/// Runs one of the project's programs. A crash is never the failure that `not` expects.
fn run_tool(name: &str, arguments: &[&str], stdin: &[u8], merges_stderr: bool) -> Result<Outcome, String> {
    let (_, program) = TOOLS.iter().find(|(tool, _)| *tool == name).ok_or(format!("unknown command '{name}'"))?;
    let run = || -> std::io::Result<_> {
        let (mut reader, writer) = std::io::pipe()?;
        let stderr = if merges_stderr { writer.try_clone()?.into() } else { Stdio::piped() };
        let mut child =
            Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(writer).stderr(stderr).spawn()?;
        let mut feed = child.stdin.take().expect("it is piped");
        let mut stdout = Vec::new();
        let output = std::thread::scope(|scope| {
            // A tool need not read its input.
            scope.spawn(move || drop(feed.write_all(stdin)));
            scope.spawn(|| reader.read_to_end(&mut stdout).expect("the pipe can be read"));
            child.wait_with_output()
        })?;
        Ok((output.status, stdout, output.stderr))
    };
    let (status, stdout, stderr) = run().map_err(|error| format!("{name}: {error}"))?;
    let said = String::from_utf8_lossy(if merges_stderr { &stdout } else { &stderr });
    if !matches!(status.code(), Some(0 | 1)) || said.contains(&format!("{name}: internal error")) {
        return Err(format!("'{name}' crashed ({status})\n{said}"));
    }
    Ok(Outcome { succeeded: status.success(), stdout, stderr })
}

/// The outer error is a mistake in the test; the inner one is a mismatch.
fn file_check(arguments: &[&str], stdin: &[u8]) -> Result<Result<(), String>, String> {
    let (mut options, mut check_file, mut input) = (check::Options::default(), None, None);
    let mut arguments = arguments.iter().copied();
    while let Some(argument) = arguments.next() {
        if !argument.starts_with('-') {
            check_file = Some(argument);
            continue;
        }
        let flag = argument.trim_start_matches('-');
        let (name, value) = flag.split_once('=').map_or((flag, None), |(name, value)| (name, Some(value)));
        let mut value = || value.or_else(|| arguments.next()).ok_or(format!("{argument} needs a value"));
        match name {
            "check-prefix" | "check-prefixes" => options.prefixes.extend(value()?.split(',')),
            "implicit-check-not" => options.implicit_nots.push(value()?),
            "input-file" => input = Some(read(value()?)?),
            "strict-whitespace" => options.strict_whitespace = true,
            "match-full-lines" => options.match_full_lines = true,
            "allow-empty" => options.allow_empty = true,
            _ => return Err(format!("FileCheck's {argument} is not supported")),
        }
    }
    let checks = check::Checks::parse(&read_text(check_file.ok_or("FileCheck needs a file")?)?, &options)?;
    let input = String::from_utf8_lossy(input.as_deref().unwrap_or(stdin));
    Ok(checks.run(&input).map_err(|why| format!("{why}\n--- input ---\n{input}")))
}

fn compare(left: &[u8], right: &[u8]) -> Result<(), String> {
    if left == right {
        return Ok(());
    }
    let (left, right) = (String::from_utf8_lossy(left), String::from_utf8_lossy(right));
    let same = left.lines().zip(right.lines()).take_while(|(left, right)| left == right).count();
    let [left, right] = [&left, &right].map(|text| text.lines().nth(same).unwrap_or("(the end)"));
    Err(format!("line {} differs:\n< {left}\n> {right}", same + 1))
}

fn read(file: impl AsRef<Path>) -> Result<Vec<u8>, String> {
    fs::read(&file).map_err(|error| format!("{}: {error}", file.as_ref().display()))
}

fn read_text(file: impl AsRef<Path>) -> Result<String, String> {
    Ok(String::from_utf8_lossy(&read(file)?).into_owned())
}

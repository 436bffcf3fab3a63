//! The problems of a book, for paper.

use controller::Problem;
use controller::books::{has_book_name, read_book};
use controller::paper::SheetProblem;
use locale::{Texts, args, file_name};
use problem_book::Book;

use crate::Failure;
use crate::source::{Source, warn};

/// So many of the problems that cannot be read are named.
const MOST_NAMED: usize = 20;

/// None for a file that is better read as games. An SGF is a book only if `wants_problems`.
pub fn read(source: &Source, wants_problems: bool) -> Result<Option<Book>, Failure> {
    let (path, is_only_a_book) = (source.file(), has_book_name(source.file()));
    if !is_only_a_book && !wants_problems {
        return Ok(None);
    }
    match read_book(path) {
        Ok(file) => Ok(Some(file.book().clone())),
        Err(failure) if is_only_a_book => {
            Err(Failure::Problem(Problem::Book { name: file_name(path), failure }))
        }
        Err(_) => Ok(None),
    }
}

/// The places, from 0, of every problem that can be read, or of the one that `--number` names.
pub fn places(
    book: &Book,
    source: &Source,
    takes_all: bool,
    texts: &Texts,
) -> Result<Vec<usize>, Failure> {
    let left_out = |number, flaw| {
        texts.book_left_out(args::BookLeftOut { cause: texts.problem_flaw(flaw), number })
    };
    if source.names_a_game() || !takes_all {
        return match book.problems.get(source.number() - 1) {
            Some(Ok(_)) => Ok(vec![source.number() - 1]),
            Some(Err(flaw)) => Err(Failure::Said(texts.problem_flaw(flaw))),
            None => Err(Failure::Said(texts.book_fewer(source.number()))),
        };
    }
    let numbered = book.problems.iter().zip(1usize..);
    let flawed: Vec<_> =
        numbered.filter_map(|(problem, number)| Some((number, problem.as_ref().err()?))).collect();
    flawed.iter().take(MOST_NAMED).for_each(|&(number, flaw)| warn(Some(left_out(number, flaw))));
    warn(
        (flawed.len() > MOST_NAMED).then(|| texts.convert_more_left_out(flawed.len() - MOST_NAMED)),
    );
    Ok((0..book.problems.len()).filter(|&index| book.problem(index).is_some()).collect())
}

pub fn sheet_problems(book: &Book, places: &[usize]) -> Vec<SheetProblem> {
    places.iter().filter_map(|&index| SheetProblem::in_book(book, index)).collect()
}

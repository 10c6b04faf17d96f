//! The dice notation. Limits are checked afterwards, where they can be named.

use winnow::ascii::digit1;
use winnow::combinator::{alt, delimited, opt, preceded};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

#[derive(Debug, PartialEq)]
pub enum Term {
    Number(i32),
    /// No sides means that the GM stopped at "2d".
    Dice {
        count: i32,
        sides: Option<i32>,
    },
    Pair(Box<Term>, Operator, Box<Term>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
}

impl Operator {
    pub fn apply(self, left: i32, right: i32) -> i32 {
        match self {
            Self::Add => left.saturating_add(right),
            Self::Subtract => left.saturating_sub(right),
            Self::Multiply => left.saturating_mul(right),
        }
    }
}

type Parsed<T> = Result<T, EmptyError>;

fn pair(left: Term, operator: Operator, right: Term) -> Term {
    Term::Pair(Box::new(left), operator, Box::new(right))
}

fn spaces(input: &mut &str) -> Parsed<()> {
    take_while(0.., [' ', '\u{a0}', '\t']).void().parse_next(input)
}

fn number(input: &mut &str) -> Parsed<i32> {
    digit1.map(|digits: &str| digits.parse().unwrap_or(i32::MAX)).parse_next(input)
}

fn dice(input: &mut &str) -> Parsed<Term> {
    let (count, _, sides) = (opt(number), one_of(['d', 'D']), opt(alt((number, '%'.value(100))))).parse_next(input)?;
    let d6 = || Term::Dice { count: 1, sides: Some(6) };
    Ok(match (count, sides) {
        (None, Some(66)) => pair(pair(d6(), Operator::Multiply, Term::Number(10)), Operator::Add, d6()),
        _ => Term::Dice { count: count.unwrap_or(1), sides },
    })
}

fn factor(input: &mut &str) -> Parsed<Term> {
    let negative = preceded(one_of(['-', '−']), factor).map(|term| pair(Term::Number(0), Operator::Subtract, term));
    let bracketed = delimited('(', sum, (spaces, ')'));
    preceded(spaces, alt((dice, number.map(Term::Number), bracketed, negative))).parse_next(input)
}

fn chain(input: &mut &str, signs: &[char], operand: fn(&mut &str) -> Parsed<Term>) -> Parsed<Term> {
    let mut term = operand(input)?;
    while let Some((sign, right)) = opt((preceded(spaces, one_of(signs)), operand)).parse_next(input)? {
        let operator = match sign {
            '+' => Operator::Add,
            '-' | '−' | '–' => Operator::Subtract,
            _ => Operator::Multiply,
        };
        term = pair(term, operator, right);
    }
    Ok(term)
}

fn product(input: &mut &str) -> Parsed<Term> {
    chain(input, &['*', 'x', 'X', '×'], factor)
}

/// Reads the longest expression at the start of `input`.
pub fn sum(input: &mut &str) -> Parsed<Term> {
    chain(input, &['+', '-', '−', '–'], product)
}

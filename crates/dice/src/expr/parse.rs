//! The grammar. Case is ignored, and so is space between tokens.
//!
//! ```text
//! sum     = product { ("+" | "-") product }
//! product = factor { ("*" | "/") factor }
//! factor  = ("+" | "-") factor | "(" sum ")" | group | number
//! group   = [number] "d" (number | "%") [("kh" | "kl" | "dh" | "dl") [number]]
//! ```

use std::ops::Range;

use winnow::Parser;
use winnow::ascii::{Caseless, digit1};
use winnow::combinator::{alt, eof, opt, preceded};
use winnow::error::EmptyError;
use winnow::stream::{LocatingSlice, Location};
use winnow::token::{any, one_of, take_while};

use super::error::{EXAMPLES, ParseError};
use super::group::{Group, Selector};
use super::node::{Node, Op};
use crate::distribution::Budget;
use crate::{Dice, Expr};

type Input<'a> = LocatingSlice<&'a str>;
type Span = Range<usize>;
type Parsed<T> = Result<T, ParseError>;

pub(super) fn expression(text: &str) -> Parsed<Node> {
    let mut reader = Reader::new(text, Expr::MAX_DICE)?;
    let node = reader.sum(0)?;
    reader.token(eof).map(|_| node).ok_or_else(|| reader.leftover())
}

/// Any count is allowed here, so that all [`Dice`] that are saved can be read back.
pub(crate) fn lone_dice(text: &str) -> Parsed<Dice> {
    let mut reader = Reader::new(text, u16::MAX)?;
    let count = reader.token(digit1);
    reader.dice(count)?.filter(|_| reader.token(eof).is_some()).ok_or_else(|| {
        ParseError::new(
            0..text.len(),
            "expected dice of one kind, with nothing added",
            "write the likes of `2d10`",
        )
    })
}

fn sign(input: &mut Input<'_>) -> Result<Op, EmptyError> {
    alt(('+'.value(Op::Add), one_of(['-', '−']).value(Op::Subtract))).parse_next(input)
}

fn scaling(input: &mut Input<'_>) -> Result<Op, EmptyError> {
    alt((one_of(['*', '×']).value(Op::Multiply), one_of(['/', '÷']).value(Op::Divide))).parse_next(input)
}

/// One token of lookahead decides everything, so the first error is final and can say what is wrong.
struct Reader<'a> {
    text: &'a str,
    input: Input<'a>,
    most_dice: u16,
    dice_so_far: u16,
    budget: Budget,
}

impl<'a> Reader<'a> {
    fn new(text: &'a str, most_dice: u16) -> Parsed<Reader<'a>> {
        if let Some((at, _)) = text.char_indices().nth(Expr::MAX_LENGTH) {
            let message = format!("a roll may be at most {} characters long", Expr::MAX_LENGTH);
            return Err(ParseError::new(at..text.len(), message, "split it into several rolls"));
        }
        Ok(Reader { text, input: LocatingSlice::new(text), most_dice, dice_so_far: 0, budget: Budget::new() })
    }

    /// Takes the next token if `parser` matches it.
    fn token<T>(&mut self, parser: impl Parser<Input<'a>, T, EmptyError>) -> Option<(T, Span)> {
        let spaces = take_while(0.., char::is_whitespace);
        opt(preceded(spaces, parser.with_span())).parse_next(&mut self.input).ok().flatten()
    }

    /// Takes whatever comes next, to point at it.
    fn stray(&mut self) -> Span {
        self.token(any).map_or(self.text.len()..self.text.len(), |(_, span)| span)
    }

    fn leftover(&mut self) -> ParseError {
        ParseError::leftover(self.text, self.stray().start)
    }

    fn sum(&mut self, depth: usize) -> Parsed<Node> {
        self.chain(sign, |reader| reader.chain(scaling, |reader| reader.factor(depth)))
    }

    /// Operands joined from left to right.
    fn chain(
        &mut self,
        operator: fn(&mut Input<'a>) -> Result<Op, EmptyError>,
        operand: impl Fn(&mut Self) -> Parsed<Node>,
    ) -> Parsed<Node> {
        let start = self.text.len() - self.input.trim_start().len();
        let mut left = operand(self)?;
        while let Some((op, _)) = self.token(operator) {
            let right = operand(self)?;
            left = self.join(start, left, op, right)?;
        }
        Ok(left)
    }

    fn join(&mut self, start: usize, left: Node, op: Op, right: Node) -> Parsed<Node> {
        let span = start..self.input.previous_token_end();
        Node::binary(left, op, right, &mut self.budget).map_err(|why| ParseError::unsound(span, why))
    }

    fn factor(&mut self, depth: usize) -> Parsed<Node> {
        if depth > Expr::MAX_NESTING {
            let message = format!("parentheses and signs may go at most {} deep", Expr::MAX_NESTING);
            return Err(ParseError::new(self.stray(), message, "remove some of them"));
        }
        if let Some((op, span)) = self.token(sign) {
            let operand = self.factor(depth + 1)?;
            return if op == Op::Add {
                Ok(operand)
            } else {
                self.join(span.start, Node::number(0), op, operand)
            };
        }
        if self.token('(').is_some() {
            let inner = self.sum(depth + 1)?;
            return self.token(')').map(|_| inner).ok_or_else(|| self.leftover());
        }
        let number = self.token(digit1);
        if let Some(dice) = self.dice(number.clone())? {
            return self.group(dice).map(Node::group);
        }
        let (digits, span) =
            number.ok_or_else(|| ParseError::new(self.stray(), "expected dice or a number", EXAMPLES))?;
        let too_large =
            |_| ParseError::new(span, "this number is too large", format!("the most is {}", i32::MAX));
        digits.parse().map(Node::number).map_err(too_large)
    }

    /// The rest of `NdX` after its count, if a `d` comes next.
    fn dice(&mut self, count: Option<(&str, Span)>) -> Parsed<Option<Dice>> {
        let Some((_, d_span)) = self.token(Caseless("d")) else { return Ok(None) };
        let (digits, span) = count.unwrap_or(("1", d_span));
        let count =
            digits.parse().ok().filter(|&n| n <= self.most_dice - self.dice_so_far).ok_or_else(|| {
                ParseError::new(
                    span,
                    "that is too many dice",
                    format!("one roll may have at most {}", self.most_dice),
                )
            })?;
        self.dice_so_far += count;

        let (digits, span) = self.token(alt((digit1, '%'.value("100")))).ok_or_else(|| {
            ParseError::new(
                self.stray(),
                "expected the number of sides after `d`",
                "write the likes of `d6` or `d%`",
            )
        })?;
        let sides = digits.parse().ok().filter(|n| (1..=Dice::MAX_SIDES).contains(n)).ok_or_else(|| {
            let help = format!("a die may have from 1 to {} sides", Dice::MAX_SIDES);
            ParseError::new(span, format!("there is no die of {digits} sides"), help)
        })?;
        Ok(Some(Dice::new(count, sides)))
    }

    fn group(&mut self, dice: Dice) -> Parsed<Group> {
        let found = Selector::ALL.into_iter().find_map(|it| self.token(Caseless(it.spelling()).value(it)));
        let Some((selector, span)) = found else { return Ok(Group { dice, selection: None }) };
        let n = self.token(digit1).map_or(1, |(digits, _)| digits.parse().unwrap_or(u16::MAX));
        let group = Group { dice, selection: Some((selector, n)) };
        let span = span.start..self.input.previous_token_end();
        if n > dice.count {
            let message = format!("{dice} has too few dice to keep or drop that many");
            Err(ParseError::new(span, message, "roll more dice, as in `4d6kh3`"))
        } else if group.kept().count == 0 {
            Err(ParseError::new(span, "this leaves no dice to add up", "keep at least one, as in `2d20kh1`"))
        } else {
            Ok(group)
        }
    }
}

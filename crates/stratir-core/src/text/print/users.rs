//! The comments that list the users of each value.

use super::Printer;
use crate::{HashSet, Op, Value};

impl Printer<'_> {
    pub(super) fn op_users_comment(&mut self, op: Op) -> &mut Self {
        let cx = self.cx;
        match op.result_count(cx) {
            // An op with no results has a number only so that the comments on its operands can name it.
            0 if op.operand_count(cx) == 0 => self,
            0 => self.text(" // id: ").op_number(op),
            _ if !op.is_used(cx) => self.text(" // unused"),
            1 => {
                let users = self.distinct_users(op.result(cx, 0));
                let is_one = matches!(users[..], [only] if only.result_count(cx) <= 1);
                self.text(if is_one { " // user: " } else { " // users: " }).users(&users)
            }
            _ => self.text(" // users: ").list_with(op.results(cx), |p, result| {
                let users = p.distinct_users(result);
                p.text("(").print_if(users.is_empty(), "unused").users(&users).text(")")
            }),
        }
    }

    pub(super) fn argument_users_comment(&mut self, argument: Value) {
        let users = self.distinct_users(argument);
        self.indentation().print(("// ", argument, if users.is_empty() { " is unused" } else { " is used by " }));
        self.users(&users).text("\n");
    }

    fn distinct_users(&self, value: Value) -> Vec<Op> {
        let mut seen = HashSet::default();
        value.users(self.cx).filter(|&user| seen.insert(user)).collect()
    }

    fn users(&mut self, users: &[Op]) -> &mut Self {
        let cx = self.cx;
        self.list_with(users, |p, &user| match user.result_count(cx) {
            0 => p.op_number(user),
            _ => p.operands(user.results(cx)),
        })
    }
}

use std::fmt::Debug;

use rgc_isa::{Dpp, Extra, Flags, Modifiers, Reg, Target};

use super::{Name, Reader, Text};
use crate::{Origin, Position};

fn round_trip<T: Text + PartialEq + Debug>(value: T, text: &str) {
    assert_eq!(value.text().to_string(), text);
    let mut reader = Reader::new(text);
    assert_eq!(T::read(&mut reader).unwrap(), value);
    assert!(reader.at_end());
}

#[test]
fn values_read_back() {
    round_trip(vec![(i64::MIN, Some(u128::MAX)), (7, None)], &format!("[({}, {}), (7, _)]", i64::MIN, u128::MAX));
    round_trip("a \"b\";\\\né".to_owned(), r#""a \22b\22;\5c\0a\c3\a9""#);
    round_trip([Reg::sgpr(105), Reg::VCC_HI, Reg::vgpr(255), Reg::agpr(0)], "[s105, vcc_hi, v255, a0]");
    let (flags, extra) = (Flags::OFFEN | Flags::ROW_EN, Extra::Dpp(Dpp { bound_ctrl: true, ..Dpp::new(5) }));
    let mods = Modifiers { offset: -4, clamp: true, flags, extra, ..Modifiers::default() };
    round_trip(mods, "{offset=-4 clamp flags=offen|row_en extra=dpp({ctrl=5 bound_ctrl})}");
    let target = Target::parse("gfx1010:xnack-").unwrap().with_features("-dl-insts,+cumode,+wavefrontsize64").unwrap();
    round_trip(target, "\"gfx1010:xnack-,+wavefrontsize64,+cumode,-dl-insts\"");
}

#[test]
fn names_stay_text() {
    for name in ["plain.1", "", "two words", "} ; \"\n"] {
        assert_eq!(Reader::new(&Name(name).to_string()).name().unwrap(), name);
    }
}

#[test]
fn errors_have_positions() {
    for (text, column, message) in [
        ("{neg=256}", 6, "out of range"),
        ("{neg=1 ; }", 11, "found the end of the line"),
        ("{flags=offen|of}", 14, "found `of`"),
        ("{extra=image(1)}", 15, "expected `,`"),
    ] {
        let error = Modifiers::read(&mut Reader::new(&format!("; comment\n\n{text}\n"))).unwrap_err();
        assert_eq!(error.position, Some(Position { line: 3, column }), "{text}");
        assert!(error.message.contains(message), "{}", error.message);
    }
}

#[test]
fn origins_can_point_at_the_text() {
    let mut reader = Reader::new("\n  ^7");
    assert_eq!(reader.clone().pointing_at_itself().origin().unwrap(), Origin(3));
    assert_eq!(reader.origin().unwrap(), Origin(7));
}

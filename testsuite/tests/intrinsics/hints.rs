//! What a signature does not say: reads `hints.txt`, whose head explains the format.

use crate::types::Type;

/// The values of an operand.
#[derive(Clone)]
pub enum Domain {
    OneOf(Vec<i128>),
    /// The lane's number times this.
    PerLane(u128),
    Metadata(Vec<&'static str>),
}

pub struct Hints(Vec<(&'static str, &'static str)>);

/// `*` stands for any text, and `@` for `amdgcn.`.
pub fn matches(pattern: &str, name: &str) -> bool {
    if let Some(rest) = pattern.strip_prefix('@') {
        return name.strip_prefix("amdgcn.").is_some_and(|name| matches(rest, name));
    }
    match pattern.split_once('*') {
        None => pattern == name,
        Some((start, rest)) => {
            name.strip_prefix(start).is_some_and(|tail| (0..=tail.len()).any(|skip| matches(rest, &tail[skip..])))
        }
    }
}

fn number(text: &str) -> i128 {
    text.strip_prefix("0x").map_or_else(|| text.parse(), |hex| i128::from_str_radix(hex, 16)).expect(text)
}

/// Every way to take one from each list.
fn product<T: Clone>(lists: impl Iterator<Item = Vec<T>>) -> Vec<Vec<T>> {
    lists.fold(vec![Vec::new()], |ways, list| {
        ways.iter()
            .flat_map(|way| list.iter().map(move |item| [&way[..], std::slice::from_ref(item)].concat()))
            .collect()
    })
}

impl Hints {
    pub fn of(name: &str) -> Hints {
        let lines = include_str!("hints.txt").lines().filter(|line| !line.starts_with('#'));
        let applying = lines.filter_map(|line| {
            let (patterns, settings) = line.split_once(" : ")?;
            patterns.split_whitespace().any(|pattern| matches(pattern, name)).then_some(settings)
        });
        Hints(applying.flat_map(str::split_whitespace).map(|word| word.split_once('=').unwrap_or((word, ""))).collect())
    }

    pub fn get(&self, key: &str) -> Option<&'static str> {
        self.0.iter().rfind(|(own, _)| *own == key).map(|&(_, value)| value)
    }

    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some()
    }

    /// Each choice of overloaded types, given their kinds.
    pub fn overloads<'k>(&self, kinds: impl Iterator<Item = &'k str>) -> Vec<Vec<Vec<Type>>> {
        let usual = |kind| match kind {
            "iAny" => "i8,i16,i32,i64,v2i16,v3i32",
            "fAny" => "f16,bf16,f32,f64,v2f16,v3f32",
            "vAny" => "v2i16,v3i32,v4i64,v8i8",
            "pAny" => "p0,p1,p3",
            _ => "i16,i32,i64,f16,f32,f64,v2i16,v3f32,p1,p3",
        };
        let usual = kinds.map(usual).collect::<Vec<_>>().join("/");
        let fields = |name: &str| name.split('+').map(|field| Type::parse(field).expect(field)).collect();
        let of_group =
            |group: &str| product(group.split_terminator('/').map(|slot| slot.split(',').map(fields).collect()));
        self.get("types").unwrap_or(&usual).split('|').flat_map(of_group).collect()
    }

    /// For operand `index` of `count`.
    pub fn domain(&self, index: usize, count: usize) -> Option<Domain> {
        let text = self.0.iter().rfind(|(key, _)| names_operand(key, index, count))?.1;
        let numbers = |item: &str| match item.split_once("..") {
            Some((first, end)) => number(first)..number(end),
            None => number(item)..number(item) + 1,
        };
        Some(match text.strip_prefix("lane*") {
            Some(step) => Domain::PerLane(number(step) as u128),
            None if text.starts_with('!') => Domain::Metadata(text.split(',').collect()),
            None => Domain::OneOf(text.split(',').flat_map(numbers).collect()),
        })
    }

    /// Whether the setting lists operand `index` of `count`.
    pub fn lists(&self, key: &str, index: usize, count: usize) -> bool {
        self.get(key).is_some_and(|keys| keys.split(',').any(|key| names_operand(key, index, count)))
    }

    pub fn llc_has_it_on(&self, gpu: &str) -> bool {
        self.get("llc").is_none_or(|starts| starts.split(',').any(|start| gpu.starts_with(start)))
    }
}

fn names_operand(key: &str, index: usize, count: usize) -> bool {
    key.parse().is_ok_and(|place: isize| [index as isize, index as isize - count as isize].contains(&place))
}

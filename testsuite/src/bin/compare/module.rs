//! What the comparison needs to know about a module, read from the text that `llvm-dis` prints.

use std::iter::Peekable;

use rgc_emu::{ImageShapes, Mode};
use rgc_isa::Dim;
use rustc_hash::FxHashMap;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scalar {
    Integer(u32),
    Half,
    Bfloat,
    Float,
    Double,
    /// With its address space.
    Pointer(u32),
}

impl Scalar {
    pub fn bits(self) -> u32 {
        match self {
            Self::Integer(bits) => bits,
            Self::Half | Self::Bfloat => 16,
            Self::Float | Self::Pointer(2 | 3 | 5 | 6) => 32,
            Self::Double | Self::Pointer(_) => 64,
        }
    }
}

/// A scalar or a vector: an argument or a result, or one member of it.
#[derive(Clone, Copy, Debug)]
pub struct Member {
    pub scalar: Scalar,
    pub count: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Value {
    pub members: Vec<Member>,
    pub attributes: Vec<String>,
    pub is_used: bool,
}

impl Value {
    pub fn has(&self, attribute: &str) -> bool {
        self.attributes.iter().any(|known| known == attribute)
    }
}

#[derive(Clone, Debug)]
pub struct Function {
    pub name: String,
    /// Such as `amdgpu_ps`; empty for the C convention.
    pub convention: String,
    pub result: Value,
    pub parameters: Vec<Value>,
    /// The text of its attribute group.
    attributes: String,
    /// It promises that there are no NaNs or no infinities.
    pub assumes_finite: bool,
    /// It uses matrix instructions or interpolation without being a whole stage, so every lane must be active.
    pub needs_all_lanes: bool,
}

impl Function {
    pub fn is_shader(&self) -> bool {
        !matches!(self.convention.as_str(), "" | "amdgpu_gfx" | "amdgpu_kernel")
    }

    fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.split_once(&format!("\"{name}\"=\""))?.1.split('"').next()
    }

    pub fn wave_size(&self) -> Option<u32> {
        let features = self.attribute("target-features")?;
        [32, 64].into_iter().find(|size| features.contains(&format!("+wavefrontsize{size}")))
    }

    pub fn workgroup_size(&self) -> Option<u32> {
        self.attribute("amdgpu-flat-work-group-size")?.rsplit(',').next()?.parse().ok()
    }

    pub fn mode(&self) -> Mode {
        let flushes = |name| self.attribute(name).map(|mode| mode.starts_with("preserve-sign"));
        let wide = flushes("denormal-fp-math").unwrap_or(false);
        let single = flushes("denormal-fp-math-f32").unwrap_or(wide);
        let is_ieee = self.attribute("amdgpu-ieee").map_or(!self.is_shader(), |value| value == "true");
        let base = if is_ieee { Mode::COMPUTE } else { Mode::GRAPHICS };
        Mode(base.0 & !((0x30 * u32::from(single)) | (0xc0 * u32::from(wide))))
    }
}

pub struct Module {
    /// The exported functions whose types are understood.
    pub functions: Vec<Function>,
    pub image_shapes: ImageShapes,
}

impl Module {
    pub fn parse(text: &str) -> Self {
        let groups: FxHashMap<&str, &str> =
            text.lines().filter_map(|line| line.strip_prefix("attributes ")?.split_once(" = ")).collect();
        let types = named_types(text);
        let definitions =
            text.split("\ndefine ").skip(1).filter_map(|rest| rest.split("\n}\n").next()?.split_once('\n'));
        let functions = definitions.filter_map(|(header, body)| function(header, body, &groups, &types)).collect();
        Self { functions, image_shapes: image_shapes(text) }
    }
}

pub fn named_types(text: &str) -> FxHashMap<&str, &str> {
    text.lines().filter_map(|line| line.split_once(" = type ")).collect()
}

/// Of the shapes that the module uses, the plain and the layered one with the fewest coordinates.
fn image_shapes(text: &str) -> ImageShapes {
    let intrinsics = || text.lines().filter(|line| line.starts_with("declare") && line.contains("@llvm.amdgcn.image."));
    let first_used = |shapes: &[(&str, Dim)], default| {
        shapes.iter().find(|(name, _)| intrinsics().any(|line| line.contains(name))).map_or(default, |&(_, dim)| dim)
    };
    ImageShapes {
        plain: first_used(&[(".1d.", Dim::D1), (".2d.", Dim::D2), (".2dmsaa.", Dim::D2Msaa)], Dim::D3),
        layered: first_used(&[(".1darray.", Dim::D1Array)], Dim::D2Array),
    }
}

fn function(
    header: &str,
    body: &str,
    groups: &FxHashMap<&str, &str>,
    types: &FxHashMap<&str, &str>,
) -> Option<Function> {
    let (before, after) = header.split_once(" @")?;
    let (name, after) = after.split_once('(')?;
    let result = value(&mut tokens(before).peekable(), types)?;
    if result.has("internal") || result.has("private") || result.has("available_externally") {
        return None;
    }
    let (mut rest, mut parameters) = (tokens(after).peekable(), Vec::new());
    while rest.next_if_eq(&")").is_none() {
        let mut parameter = value(&mut rest, types)?;
        let name = parameter.attributes.last()?;
        let ends_name = |rest: &str| !rest.starts_with(|next: char| next.is_alphanumeric() || "._".contains(next));
        parameter.is_used = body.split(name.as_str()).skip(1).any(ends_name);
        parameters.push(parameter);
        rest.next_if_eq(&",");
    }
    let attributes = rest.find_map(|token| groups.get(token)).copied().unwrap_or_default();
    Some(Function {
        name: name.trim_matches('"').into(),
        convention: result.attributes.iter().find(|word| word.starts_with("amdgpu_")).cloned().unwrap_or_default(),
        assumes_finite: [" nnan ", " ninf ", " fast "].iter().any(|flag| body.contains(flag))
            || header.contains("nofpclass")
            || attributes.contains("no-nans"),
        needs_all_lanes: !result.members.is_empty()
            && [".wmma.", ".mfma.", ".interp."].iter().any(|name| body.contains(name)),
        attributes: attributes.into(),
        result,
        parameters,
    })
}

fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let is_mark = |character: char| "<>{}[](),".contains(character);
    let pieces = text.split_whitespace().flat_map(move |word| word.split_inclusive(is_mark));
    let split = move |piece| -> [&str; 2] {
        let piece: &str = piece;
        piece.split_at(piece.trim_end_matches(is_mark).len()).into()
    };
    pieces.flat_map(split).filter(|token| !token.is_empty())
}

/// A type among attributes, up to a comma or a closing parenthesis.
fn value<'a>(tokens: &mut Peekable<impl Iterator<Item = &'a str>>, types: &FxHashMap<&str, &str>) -> Option<Value> {
    let (mut value, mut has_type) = (Value::default(), false);
    while let Some(token) = tokens.next_if(|token| ![",", ")"].contains(token)) {
        if token == "(" {
            let mut depth = 1;
            tokens.find(|&token| {
                depth += i32::from(token == "(") - i32::from(token == ")");
                depth == 0
            });
        } else if let Some(members) = if has_type { None } else { members(token, tokens, types) } {
            (value.members, has_type) = (members, true);
        } else {
            value.attributes.push(token.into());
        }
    }
    has_type.then_some(value)
}

fn members<'a>(
    first: &str,
    rest: &mut Peekable<impl Iterator<Item = &'a str>>,
    types: &FxHashMap<&str, &str>,
) -> Option<Vec<Member>> {
    let scalar = match first {
        "void" => return Some(Vec::new()),
        "<" if rest.next_if_eq(&"{").is_some() => {
            let packed = members("{", rest, types);
            return rest.next().and(packed);
        }
        "<" | "[" => {
            let (count, _) = (rest.next()?.parse().ok()?, rest.next());
            let element = members(rest.next()?, rest, types)?;
            rest.next();
            return Some(if first == "<" {
                vec![Member { count, ..*element.first()? }]
            } else {
                element.repeat(count)
            });
        }
        "{" => {
            let mut all = Vec::new();
            while rest.next_if_eq(&"}").is_none() {
                all.extend(members(rest.next()?, rest, types)?);
                rest.next_if_eq(&",");
            }
            return Some(all);
        }
        _ if first.starts_with('%') => return Some(value(&mut tokens(types.get(first)?).peekable(), types)?.members),
        "half" => Scalar::Half,
        "bfloat" => Scalar::Bfloat,
        "float" => Scalar::Float,
        "double" => Scalar::Double,
        "ptr" if rest.next_if_eq(&"addrspace").is_some() => {
            Scalar::Pointer([rest.nth(1), rest.next()][0]?.parse().ok()?)
        }
        "ptr" => Scalar::Pointer(0),
        _ => Scalar::Integer(first.strip_prefix('i')?.parse().ok()?),
    };
    Some(vec![Member { scalar, count: 1 }])
}

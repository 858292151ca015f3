// Reads arguments as whatever types a function takes, and writes what it gives.
// The source is a module of its own, so it sees none of these names.
use std::any::Any;
use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet, VecDeque};
use std::fmt::Write as _;
use std::fs::File;
use std::io::{BufRead, BufReader, Write};
use std::os::unix::io::FromRawFd;

pub type Taken<T> = Result<T, &'static str>;
const MISFIT: &str = "an argument does not fit its parameter.";

#[derive(Default)]
pub struct Call {
    line: String,
    at: usize,
    /// What references point to, until the next request.
    owned: Vec<Box<dyn Any>>,
    holder: Option<usize>,
    is_holder: bool,
    held: Option<*const dyn Show>,
    is_returned: bool,
    gives_text: bool,
    limit: usize,
    reply: String,
}

impl Call {
    fn word(&mut self) -> &str {
        let start = self.at;
        while self.line.as_bytes()[self.at] > b' ' { self.at += 1 }
        self.at += 1;
        &self.line[start..self.at - 1]
    }
    fn tag(&self) -> u8 { self.line.as_bytes()[self.at] }
    fn after(&mut self, tags: &[u8]) -> Taken<&str> {
        if !tags.contains(&self.tag()) { return Err(MISFIT) }
        self.at += 2;
        Ok(self.word())
    }
    fn count(&mut self, tag: u8) -> Taken<usize> { self.after(&[tag])?.parse().or(Err(MISFIT)) }
    pub fn expect(&mut self, count: usize) -> Taken<()> {
        if self.count(b'l')? == count { Ok(()) } else { Err("a list has another length.") }
    }
    pub fn argument<T: Take>(&mut self, place: usize) -> Taken<T> {
        self.is_holder = self.holder == Some(place);
        T::take(self)
    }
    fn lend<T: Take + Show + 'static>(&mut self) -> Taken<&'static mut T> {
        let is_holder = std::mem::take(&mut self.is_holder);
        let mut value = Box::new(T::take(self)?);
        let address: *mut T = &mut *value;
        self.owned.push(value);
        if is_holder { self.held = Some(address) }
        Ok(unsafe { &mut *address })
    }
    fn list<T: Show>(&mut self, tag: &str, items: impl Iterator<Item = T>) {
        if !tag.is_empty() { write!(self.reply, "{{\"{tag}\":").unwrap() }
        self.reply.push('[');
        for item in items {
            if self.reply.len() > self.limit { return }
            item.show(self);
            self.reply.push(',');
        }
        if self.reply.ends_with(',') { self.reply.pop(); }
        self.reply.push_str(if tag.is_empty() { "]" } else { "]}" });
    }
}

pub trait Take: Sized {
    fn take(call: &mut Call) -> Taken<Self>;
    /// Only bytes can be a list that is made of text.
    fn of_text(_: String) -> Taken<Vec<Self>> { Err(MISFIT) }
}
pub trait Show { fn show(&self, call: &mut Call); }

macro_rules! take {
    ($([$($generics:tt)*] $type:ty, |$call:ident| $body:expr;)*) => {
        $(impl<$($generics)*> Take for $type { fn take($call: &mut Call) -> Taken<Self> { $body } })*
    };
}
macro_rules! show {
    ($([$($generics:tt)*] $type:ty, |$value:ident, $call:ident| $body:expr;)*) => {
        $(impl<$($generics)*> Show for $type {
            fn show(&self, $call: &mut Call) { let $value = self; $body; }
        })*
    };
}
macro_rules! integers {
    ($($type:ty)*) => {$(
        take! { [] $type, |call| call.after(b"i")?.parse().or(Err("an integer does not fit its type.")); }
        show! { [] $type, |value, call| write!(call.reply, "{value}"); }
    )*};
}
macro_rules! reals {
    ($($type:ty)*) => {$(
        take! { [] $type, |call| call.after(b"if")?.parse().or(Err(MISFIT)); }
        show! { [] $type, |value, call| call.reply += &format!("{value:?}").replace("inf", "Infinity"); }
    )*};
}
macro_rules! tuples {
    ($($count:literal: $($part:ident)*;)*) => {$(
        take! { [$($part: Take),*] ($($part,)*), |call| { call.expect($count)?; Ok(($($part::take(call)?,)*)) }; }
        show! { [$($part: Show),*] ($($part,)*), |value, call| {
            let ($($part,)*) = value;
            call.list("tuple", [$($part as &dyn Show),*].into_iter())
        }; }
    )*};
}
integers!(i8 i16 i32 i64 i128 isize u16 u32 u64 u128 usize);
reals!(f32 f64);
tuples!(2: A B; 3: A B C; 4: A B C D;);

impl Take for u8 {
    fn take(call: &mut Call) -> Taken<u8> { call.after(b"i")?.parse().or(Err("an integer is no u8.")) }
    fn of_text(text: String) -> Taken<Vec<u8>> { Ok(text.into_bytes()) }
}

fn code(word: &str) -> Taken<char> { word.parse().ok().and_then(char::from_u32).ok_or(MISFIT) }

fn pairs<K: Take, V: Take, Map: FromIterator<(K, V)>>(call: &mut Call) -> Taken<Map> {
    (0..call.count(b'm')?).map(|_| Ok((K::take(call)?, V::take(call)?))).collect()
}

take! {
    [] bool, |call| Ok(call.after(b"b")? == "1");
    [] char, |call| match call.tag() {
        b's' if call.count(b's')? == 1 => code(call.word()),
        b'c' => code(call.after(b"c")?),
        _ => Err(MISFIT),
    };
    [] String, |call| {
        let mut text = String::new();
        for _ in 0..call.count(b's')? { text.push(code(call.word())?) }
        Ok(text)
    };
    [T: Take] Vec<T>, |call| {
        if call.tag() == b's' { return T::of_text(String::take(call)?) }
        let mut items = Vec::new();
        for _ in 0..call.count(b'l')? { items.push(T::take(call)?) }
        Ok(items)
    };
    [T: Take, const N: usize] [T; N], |call| Vec::take(call)?.try_into().or(Err(MISFIT));
    [T: Take] VecDeque<T>, |call| Ok(Vec::take(call)?.into());
    [T: Take] std::vec::IntoIter<T>, |call| Ok(Vec::take(call)?.into_iter());
    [] std::str::Chars<'static>, |call| Ok(call.lend::<String>()?.chars());
    [K: Take + Eq + std::hash::Hash, V: Take] HashMap<K, V>, |call| pairs(call);
    [K: Take + Ord, V: Take] BTreeMap<K, V>, |call| pairs(call);
    [] &str, |call| Ok(call.lend::<String>()?);
    [] &mut str, |call| Ok(call.lend::<String>()?);
    [T: Take + Show + 'static] &[T], |call| Ok(call.lend::<Vec<T>>()?);
    [T: Take + Show + 'static] &mut [T], |call| Ok(call.lend::<Vec<T>>()?);
    [T: Take + Show + 'static] &T, |call| Ok(call.lend()?);
    [T: Take + Show + 'static] &mut T, |call| call.lend();
}

struct Pair<K, V>((K, V));

show! {
    [K: Show, V: Show] Pair<K, V>, |pair, call| call.list("", [&pair.0.0 as &dyn Show, &pair.0.1].into_iter());
    [] (), |_value, call| call.reply += "null";
    [] bool, |value, call| write!(call.reply, "{value}");
    [] u8, |value, call| if call.gives_text && call.reply.is_empty() {
        char::from(*value).show(call)
    } else {
        u32::from(*value).show(call)
    };
    [] char, |value, call| write!(call.reply, "{{\"codes\":[{}]}}", *value as u32);
    [] str, |value, call| call.list("codes", value.chars().map(u32::from));
    [] String, |value, call| value.as_str().show(call);
    [] std::borrow::Cow<'_, str>, |value, call| (**value).show(call);
    [] std::cmp::Ordering, |value, call| write!(call.reply, "{{\"other\":[\"{value:?}\",true]}}");
    [T: Show + ?Sized] &T, |value, call| (**value).show(call);
    [T: Show + ?Sized] &mut T, |value, call| (**value).show(call);
    [T: Show] Option<T>, |value, call| match value { Some(x) => x.show(call), None => ().show(call) };
    [T: Show] [T], |value, call| call.list("", value.iter());
    [T: Show, const N: usize] [T; N], |value, call| call.list("", value.iter());
    [T: Show] Vec<T>, |value, call| call.list("", value.iter());
    [T: Show] VecDeque<T>, |value, call| call.list("", value.iter());
    [T: Show] HashSet<T>, |value, call| call.list("set", value.iter());
    [T: Show] BTreeSet<T>, |value, call| call.list("view", value.iter());
    [K: Show, V: Show] HashMap<K, V>, |value, call| call.list("map", value.iter().map(Pair));
    [K: Show, V: Show] BTreeMap<K, V>, |value, call| call.list("map", value.iter().map(Pair));
}

/// Method lookup takes the first of these three that applies, as each needs one `&` fewer.
pub struct Returned<T>(pub std::cell::Cell<Option<T>>);
pub trait AsValue { fn judge_reply(&self, call: &mut Call); }
pub trait AsIterator { fn judge_reply(&self, call: &mut Call); }
pub trait AsOther { fn judge_reply(&self, call: &mut Call); }

impl<T: Show> AsValue for &&Returned<T> {
    fn judge_reply(&self, call: &mut Call) { if call.is_returned { self.0.take().show(call) } }
}
impl<T: Iterator> AsIterator for &Returned<T> where T::Item: Show {
    fn judge_reply(&self, call: &mut Call) {
        if call.is_returned { call.list("lazy", self.0.take().unwrap()) }
    }
}
impl<T> AsOther for Returned<T> {
    fn judge_reply(&self, call: &mut Call) {
        if call.is_returned { call.reply += "{\"other\":[\"<a value of another type>\",true]}" }
    }
}

fn serve(judge_call: fn(&mut Call) -> Taken<()>, (greeting, gives_text): (&str, bool)) {
    let options: Vec<String> = std::env::args().collect();
    let (requests, mut replies) = unsafe { (File::from_raw_fd(3), File::from_raw_fd(4)) };
    let mut requests = BufReader::new(requests);
    let mut call = Call {
        holder: options[3].parse().ok(),
        is_returned: options[3] == "return",
        limit: options[7].parse().unwrap(),
        gives_text,
        ..Call::default()
    };
    writeln!(replies, "{greeting}").unwrap();
    while requests.read_line(&mut call.line).unwrap() > 0 {
        match (judge_call(&mut call), call.held.take()) {
            (Err(why), _) => call.reply = format!("!TypeError: {why}"),
            (_, Some(held)) => unsafe { (*held).show(&mut call) },
            _ if call.reply.is_empty() => call.reply += "null",
            _ => {}
        }
        if call.reply.len() > call.limit { call.reply = ">".into() }
        print!("{}", options[6]);
        std::io::stdout().flush().unwrap();
        call.reply.push('\n');
        replies.write_all(call.reply.as_bytes()).unwrap();
        call.reply.clear();
        call.line.clear();
        call.owned.clear();
        call.at = 0;
    }
}

//! Writes `ui/src/bridge/generated`: for each room, a file of its types and its requests.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use crate::Room;

const FOLDER: &str = "../../ui/src/bridge/generated";
const ROOMS: [&str; 5] = ["cohesion", "cube", "bookcase", "library", "community"];

pub(super) struct Client {
    config: Config,
    /// Each type's file and declaration, by its name.
    types: BTreeMap<String, (&'static str, String)>,
    requests: BTreeMap<&'static str, String>,
}

impl Client {
    /// Declares a type and all that it refers to.
    pub(super) fn name<T: TS + 'static>(&mut self) -> String {
        self.visit::<T>();
        T::name(&self.config)
    }

    pub(super) fn link<R: Room<Input: TS, Snapshot: TS, Event: TS>>(
        &mut self,
        room: &'static str,
        name: &str,
    ) {
        let types = [self.name::<R::Input>(), self.name::<R::Snapshot>(), self.name::<R::Event>()];
        let line =
            format!("export const {} = lane.link<{}>('{name}');\n", camel(name), types.join(", "));
        *self.requests.entry(room).or_default() += &line;
    }

    pub(super) fn request<R: TS + 'static>(
        &mut self,
        room: &'static str,
        order: &str,
        name: &str,
        arguments: &[(&str, String)],
        docs: &[&str],
    ) {
        let reply = Some(self.name::<R>()).filter(|reply| reply != "null").unwrap_or("void".into());
        let typed: Vec<_> = arguments.iter().map(|(name, ty)| format!("{name}: {ty}")).collect();
        let names: Vec<_> = arguments.iter().map(|(name, _)| *name).collect();
        let docs =
            if docs.is_empty() { String::new() } else { format!("/**{} */\n", docs.concat()) };
        *self.requests.entry(room).or_default() += &format!(
            "{docs}export const {} = ({}): Promise<{reply}> => lane.{order}('{name}', {{ {} }});\n",
            camel(name),
            typed.join(", "),
            names.join(", "),
        );
    }

    fn file(&self, room: &str) -> String {
        let own = self.types.values().filter(|(file, _)| *file == room);
        let mut body: String = own.map(|(_, declaration)| format!("\n{declaration}\n")).collect();
        let mut head = "// Written from crates/rooms/src/api by its tests.\n".to_owned();
        if let Some(requests) = self.requests.get(room) {
            head += "import { Lane } from '../lane';\n";
            body += &format!("\nconst lane = new Lane();\n\n{requests}");
        }
        let code = body.split("/**").map(|part| part.split_once("*/").map_or(part, |it| it.1));
        let words: BTreeSet<_> =
            code.flat_map(|it| it.split(|c: char| !c.is_alphanumeric())).collect();
        let mut imports = BTreeMap::<_, Vec<&str>>::new();
        for (name, (file, _)) in self.types.iter().filter(|it| words.contains(it.0.as_str())) {
            imports.entry(*file).or_default().push(name);
        }
        for (file, names) in imports.into_iter().filter(|(file, _)| *file != room) {
            head += &format!("import type {{ {} }} from './{file}';\n", names.join(", "));
        }
        head + &body
    }
}

impl TypeVisitor for Client {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        T::visit_generics(self);
        if T::output_path().is_none() {
            return;
        }
        let mut modules = std::any::type_name::<T>().split(['<', ':']).take(3);
        let file = modules.find_map(|module| ROOMS.into_iter().find(|room| *room == module));
        let declaration =
            format!("{}export {}", T::docs().unwrap_or_default(), T::decl(&self.config));
        let entry = (file.unwrap_or("shell"), declaration);
        match self.types.insert(T::ident(&self.config), entry.clone()) {
            Some(known) => assert_eq!(known, entry, "two types have one name"),
            None => T::visit_dependencies(self),
        }
    }
}

fn camel(name: &str) -> String {
    name[..1].to_lowercase() + &name[1..]
}

#[test]
fn the_client_is_up_to_date() {
    // Large integers stay under 2^53.
    let config = Config::new().with_large_int("number");
    let mut client = Client { config, types: BTreeMap::new(), requests: BTreeMap::new() };
    super::describe(&mut client);
    super::describe_the_rest(&mut client);
    let mut stale = Vec::new();
    for room in ROOMS.into_iter().chain(["shell"]) {
        let (path, text) = (Path::new(FOLDER).join(format!("{room}.ts")), client.file(room));
        if fs::read_to_string(&path).ok().as_ref() != Some(&text) {
            fs::write(path, text).expect("the folder exists");
            stale.push(room);
        }
    }
    assert!(stale.is_empty(), "{stale:?} were stale and have been written again; commit them");
}

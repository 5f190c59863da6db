//! An empty solution with the judge's signature, in each language.

use super::language::DraftLanguage::{self, Cpp, Java, JavaScript, Python, Rust, TypeScript};
use super::signature::{Parameter, Signature, snake_case};

pub(crate) fn stub(signature: &Signature, language: DraftLanguage) -> String {
    let [whole, chance, list] = match language {
        Java => ["int", "double", "double[]"],
        Cpp => ["int", "double", "vector<double>&"],
        Python => ["int", "float", "List[float]"],
        JavaScript | TypeScript => ["number", "number", "number[]"],
        Rust => ["i32", "f64", "Vec<f64>"],
    };
    let declared = |&Parameter { name, is_list, .. }: &Parameter| {
        let kind = if is_list { list } else { whole };
        match language {
            Java | Cpp => format!("{kind} {name}"),
            Python | TypeScript => format!("{name}: {kind}"),
            JavaScript => name.to_owned(),
            Rust => format!("{}: {kind}", snake_case(name)),
        }
    };
    let parameters = signature.parameters.iter().map(declared).collect::<Vec<_>>().join(", ");
    let (name, result) = (signature.name, if signature.is_count { whole } else { chance });
    match language {
        Java => format!(
            "class Solution {{\n    public {result} {name}({parameters}) {{\n        \n    }}\n}}\n"
        ),
        Python => {
            format!("class Solution:\n    def {name}(self, {parameters}) -> {result}:\n        \n")
        }
        Cpp => format!(
            "class Solution {{\npublic:\n    {result} {name}({parameters}) {{\n        \n    }}\n}};\n"
        ),
        JavaScript => format!("function {name}({parameters}) {{\n    \n}}\n"),
        TypeScript => format!("function {name}({parameters}): {result} {{\n    \n}}\n"),
        Rust => format!(
            "impl Solution {{\n    pub fn {}({parameters}) -> {result} {{\n        \n    }}\n}}\n",
            snake_case(name)
        ),
    }
}

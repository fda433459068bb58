//! The script for bash, which also runs on macOS's version 3.2.

use super::{Candidates, Completion, quoted};

pub(super) fn script(tool: &str, flags: &[Completion<'_>]) -> String {
    let function = format!("_{}", tool.replace(|character: char| !character.is_ascii_alphanumeric(), "_"));
    let list = |words: &[String]| words.iter().map(|word| quoted(word)).collect::<Vec<_>>().join(" ");
    let (mut names, mut takes_next, mut cases) = (Vec::new(), Vec::new(), String::new());
    for flag in flags {
        names.push(format!("{}{}", flag.spelling, if flag.ends_in_equals() { "=" } else { "" }));
        let Some(value) = &flag.value else { continue };
        takes_next.extend(value.is_required.then(|| flag.spelling.clone()));
        let action = match &value.candidates {
            Candidates::Files => "paths=default".into(),
            Candidates::Directories => "paths=dirnames".into(),
            Candidates::Words(words) | Candidates::Options(words) if words.is_empty() => continue,
            Candidates::Words(words) | Candidates::Options(words) => format!("words=({})", list(words)),
        };
        cases += &format!("        {}) {action} ;;\n", quoted(&flag.spelling));
    }
    let (tool, names, takes_next) = (quoted(tool), list(&names), list(&takes_next));
    format!(
        r#"{function}() {{
    local current=${{COMP_WORDS[COMP_CWORD]}} previous=${{COMP_WORDS[COMP_CWORD-1]}} flag='' paths='' word words=()
    # Since version 4, bash makes three words of `--flag=value`.
    if [[ $current == = ]]; then
        flag=$previous current=
    elif [[ $previous == = ]]; then
        flag=${{COMP_WORDS[COMP_CWORD-2]}}
    elif [[ $current == -*=* ]]; then
        flag=${{current%%=*}} current=${{current#*=}}
    else
        for word in {takes_next}; do
            if [[ $previous == "$word" || -$previous == "$word" ]]; then flag=$word; fi
        done
    fi
    if [[ $flag == -[!-]?* ]]; then flag=-$flag; fi
    case $flag in
{cases}        '') if [[ $current == -* ]]; then words=({names}); else paths=default; fi ;;
    esac
    COMPREPLY=()
    for word in ${{words[@]+"${{words[@]}}"}}; do
        if [[ $word == "$current"* ]]; then
            COMPREPLY+=("$word")
        elif [[ $word == --* && $word == -"$current"* ]]; then
            COMPREPLY+=("${{word#-}}")
        fi
    done
    if [[ $paths ]]; then
        compopt +o default && compopt -o "$paths"
    elif [[ ${{COMPREPLY[0]-}} == *= ]]; then
        compopt -o nospace
    else
        compopt +o default
    fi 2>/dev/null
    return 0
}}
complete -o default -F {function} {tool}
"#
    )
}

//! The characters that LaTeX's commands stand for. Each entry is a name and then its character.

const ACCENTS: &str = "`\u{300} '\u{301} ^\u{302} ~\u{303} =\u{304} u\u{306} .\u{307} \"\u{308} \
    r\u{30A} H\u{30B} v\u{30C} d\u{323} c\u{327} k\u{328} b\u{331}";

/// These are parts of words, so a space after one only ends its name.
const LETTERS: &str = "aaå AAÅ aeæ AEÆ oeœ OEŒ oø OØ ssß lł LŁ iı jj dhð DHÐ djđ DJĐ thþ THÞ \
    ngŋ textmuμ";

/// Most also come with `text` in front, as in `\textpm`, and Greek with `up` or `var`.
const SYMBOLS: &str = "alphaα betaβ gammaγ deltaδ epsilonε zetaζ etaη thetaθ iotaι kappaκ lambdaλ \
    muμ nuν xiξ piπ rhoρ sigmaσ tauτ upsilonυ phiφ chiχ psiψ omegaω GammaΓ DeltaΔ ThetaΘ LambdaΛ \
    XiΞ PiΠ SigmaΣ PhiΦ PsiΨ OmegaΩ pm± mp∓ times× div÷ cdot· le≤ leq≤ leqslant≤ ge≥ geq≥ \
    geqslant≥ ne≠ neq≠ approx≈ sim∼ simeq≃ equiv≡ ll≪ gg≫ lt< gt> less< greater> infty∞ in∈ sum∑ \
    sqrt√ partial∂ propto∝ ellℓ circ° degree° celsius℃ prime′ minus− to→ rightarrow→ leftarrow← \
    leftrightarrow↔ endash– emdash— dots… ldots… ellipsis… bullet• periodcentered· quoteleft‘ \
    quoteright’ quotesingle' quotedbl\" quotedblleft“ quotedblright” guillemotleft« \
    guillemotright» backslash\\ bar| braceleft{ braceright} lbrace{ rbrace} underscore_ \
    asciitilde~ asciicircum^ asciigrave` asteriskcentered* ast* slash/ dollar$ pounds£ sterling£ \
    euro€ yen¥ copyright© registered® trademark™ section§ S§ dag† dagger† perthousand‰ onehalf½ \
    exclamdown¡ questiondown¿";

fn find(table: &str, name: &str) -> Option<char> {
    table.split(' ').find_map(|entry| entry.strip_prefix(name)?.parse().ok())
}

/// The combining mark.
pub(super) fn accent(name: &str) -> Option<char> {
    find(ACCENTS, name)
}

pub(super) fn letter(name: &str) -> Option<char> {
    find(LETTERS, name)
}

pub(super) fn symbol(name: &str) -> Option<char> {
    let mut bare = ["", "text", "up", "var"].iter().filter_map(|prefix| name.strip_prefix(prefix));
    bare.find_map(|name| find(SYMBOLS, name))
}

import { createRequire as createBundleRequire } from "node:module"; const require = createBundleRequire(import.meta.url);
import {
  ContextTracker,
  ExternalTokenizer,
  LRParser,
  styleTags,
  tags
} from "./chunk-F43RYILK.js";
import "./chunk-6WN5TRUA.js";

// node_modules/@lezer/python/dist/index.js
var printKeyword = 1;
var indent = 196;
var dedent = 197;
var newline$1 = 198;
var blankLineStart = 199;
var newlineBracketed = 200;
var eof = 201;
var stringContent = 202;
var Escape = 2;
var replacementStart = 3;
var stringEnd = 203;
var ParenL = 24;
var ParenthesizedExpression = 25;
var TupleExpression = 49;
var ComprehensionExpression = 50;
var BracketL = 55;
var ArrayExpression = 56;
var ArrayComprehensionExpression = 57;
var BraceL = 59;
var DictionaryExpression = 60;
var DictionaryComprehensionExpression = 61;
var SetExpression = 62;
var SetComprehensionExpression = 63;
var ArgList = 65;
var Subscript = 68;
var String$1 = 73;
var stringStart = 242;
var stringStartD = 243;
var stringStartL = 244;
var stringStartLD = 245;
var stringStartR = 246;
var stringStartRD = 247;
var stringStartRL = 248;
var stringStartRLD = 249;
var FormatString = 74;
var stringStartF = 250;
var stringStartFD = 251;
var stringStartFL = 252;
var stringStartFLD = 253;
var stringStartFR = 254;
var stringStartFRD = 255;
var stringStartFRL = 256;
var stringStartFRLD = 257;
var FormatReplacement = 75;
var nestedFormatReplacement = 79;
var importList = 264;
var TypeParamList = 114;
var ParamList = 132;
var SequencePattern = 153;
var MappingPattern = 154;
var PatternArgList = 157;
var newline = 10;
var carriageReturn = 13;
var space = 32;
var tab = 9;
var hash = 35;
var parenOpen = 40;
var dot = 46;
var braceOpen = 123;
var braceClose = 125;
var singleQuote = 39;
var doubleQuote = 34;
var backslash = 92;
var letter_o = 111;
var letter_x = 120;
var letter_N = 78;
var letter_u = 117;
var letter_U = 85;
var bracketed = /* @__PURE__ */ new Set([
  ParenthesizedExpression,
  TupleExpression,
  ComprehensionExpression,
  importList,
  ArgList,
  ParamList,
  ArrayExpression,
  ArrayComprehensionExpression,
  Subscript,
  SetExpression,
  SetComprehensionExpression,
  FormatString,
  FormatReplacement,
  nestedFormatReplacement,
  DictionaryExpression,
  DictionaryComprehensionExpression,
  SequencePattern,
  MappingPattern,
  PatternArgList,
  TypeParamList
]);
function isLineBreak(ch) {
  return ch == newline || ch == carriageReturn;
}
function isHex(ch) {
  return ch >= 48 && ch <= 57 || ch >= 65 && ch <= 70 || ch >= 97 && ch <= 102;
}
var newlines = new ExternalTokenizer((input, stack) => {
  let prev;
  if (input.next < 0) {
    input.acceptToken(eof);
  } else if (stack.context.flags & cx_Bracketed) {
    if (isLineBreak(input.next)) input.acceptToken(newlineBracketed, 1);
  } else if (((prev = input.peek(-1)) < 0 || isLineBreak(prev)) && stack.canShift(blankLineStart)) {
    let spaces = 0;
    while (input.next == space || input.next == tab) {
      input.advance();
      spaces++;
    }
    if (input.next == newline || input.next == carriageReturn || input.next == hash)
      input.acceptToken(blankLineStart, -spaces);
  } else if (isLineBreak(input.next)) {
    input.acceptToken(newline$1, 1);
  }
}, { contextual: true });
var indentation = new ExternalTokenizer((input, stack) => {
  let context = stack.context;
  if (context.flags) return;
  let prev = input.peek(-1);
  if (prev == newline || prev == carriageReturn) {
    let depth = 0, chars = 0;
    for (; ; ) {
      if (input.next == space) depth++;
      else if (input.next == tab) depth += 8 - depth % 8;
      else break;
      input.advance();
      chars++;
    }
    if (depth != context.indent && input.next != newline && input.next != carriageReturn && input.next != hash) {
      if (depth < context.indent) input.acceptToken(dedent, -chars);
      else input.acceptToken(indent);
    }
  }
});
var cx_Bracketed = 1;
var cx_String = 2;
var cx_DoubleQuote = 4;
var cx_Long = 8;
var cx_Raw = 16;
var cx_Format = 32;
function Context(parent, indent2, flags) {
  this.parent = parent;
  this.indent = indent2;
  this.flags = flags;
  this.hash = (parent ? parent.hash + parent.hash << 8 : 0) + indent2 + (indent2 << 4) + flags + (flags << 6);
}
var topIndent = new Context(null, 0, 0);
function countIndent(space2) {
  let depth = 0;
  for (let i = 0; i < space2.length; i++)
    depth += space2.charCodeAt(i) == tab ? 8 - depth % 8 : 1;
  return depth;
}
var stringFlags = new Map([
  [stringStart, 0],
  [stringStartD, cx_DoubleQuote],
  [stringStartL, cx_Long],
  [stringStartLD, cx_Long | cx_DoubleQuote],
  [stringStartR, cx_Raw],
  [stringStartRD, cx_Raw | cx_DoubleQuote],
  [stringStartRL, cx_Raw | cx_Long],
  [stringStartRLD, cx_Raw | cx_Long | cx_DoubleQuote],
  [stringStartF, cx_Format],
  [stringStartFD, cx_Format | cx_DoubleQuote],
  [stringStartFL, cx_Format | cx_Long],
  [stringStartFLD, cx_Format | cx_Long | cx_DoubleQuote],
  [stringStartFR, cx_Format | cx_Raw],
  [stringStartFRD, cx_Format | cx_Raw | cx_DoubleQuote],
  [stringStartFRL, cx_Format | cx_Raw | cx_Long],
  [stringStartFRLD, cx_Format | cx_Raw | cx_Long | cx_DoubleQuote]
].map(([term, flags]) => [term, flags | cx_String]));
var trackIndent = new ContextTracker({
  start: topIndent,
  reduce(context, term, _, input) {
    if (context.flags & cx_Bracketed && bracketed.has(term) || (term == String$1 || term == FormatString) && context.flags & cx_String)
      return context.parent;
    return context;
  },
  shift(context, term, stack, input) {
    if (term == indent)
      return new Context(context, countIndent(input.read(input.pos, stack.pos)), 0);
    if (term == dedent)
      return context.parent;
    if (term == ParenL || term == BracketL || term == BraceL || term == replacementStart)
      return new Context(context, 0, cx_Bracketed);
    if (stringFlags.has(term))
      return new Context(context, 0, stringFlags.get(term) | context.flags & cx_Bracketed);
    return context;
  },
  hash(context) {
    return context.hash;
  }
});
var legacyPrint = new ExternalTokenizer((input) => {
  for (let i = 0; i < 5; i++) {
    if (input.next != "print".charCodeAt(i)) return;
    input.advance();
  }
  if (/\w/.test(String.fromCharCode(input.next))) return;
  for (let off = 0; ; off++) {
    let next = input.peek(off);
    if (next == space || next == tab) continue;
    if (next != parenOpen && next != dot && next != newline && next != carriageReturn && next != hash)
      input.acceptToken(printKeyword);
    return;
  }
});
var strings = new ExternalTokenizer((input, stack) => {
  let { flags } = stack.context;
  let quote = flags & cx_DoubleQuote ? doubleQuote : singleQuote;
  let long = (flags & cx_Long) > 0;
  let escapes = !(flags & cx_Raw);
  let format = (flags & cx_Format) > 0;
  let start = input.pos;
  for (; ; ) {
    if (input.next < 0) {
      break;
    } else if (format && input.next == braceOpen) {
      if (input.peek(1) == braceOpen) {
        input.advance(2);
      } else {
        if (input.pos == start) {
          input.acceptToken(replacementStart, 1);
          return;
        }
        break;
      }
    } else if (escapes && input.next == backslash) {
      if (input.pos == start) {
        input.advance();
        let escaped = input.next;
        if (escaped >= 0) {
          input.advance();
          skipEscape(input, escaped);
        }
        input.acceptToken(Escape);
        return;
      }
      break;
    } else if (input.next == backslash && !escapes && input.peek(1) > -1) {
      input.advance(2);
    } else if (input.next == quote && (!long || input.peek(1) == quote && input.peek(2) == quote)) {
      if (input.pos == start) {
        input.acceptToken(stringEnd, long ? 3 : 1);
        return;
      }
      break;
    } else if (input.next == newline) {
      if (long) {
        input.advance();
      } else if (input.pos == start) {
        input.acceptToken(stringEnd);
        return;
      }
      break;
    } else {
      input.advance();
    }
  }
  if (input.pos > start) input.acceptToken(stringContent);
});
function skipEscape(input, ch) {
  if (ch == letter_o) {
    for (let i = 0; i < 2 && input.next >= 48 && input.next <= 55; i++) input.advance();
  } else if (ch == letter_x) {
    for (let i = 0; i < 2 && isHex(input.next); i++) input.advance();
  } else if (ch == letter_u) {
    for (let i = 0; i < 4 && isHex(input.next); i++) input.advance();
  } else if (ch == letter_U) {
    for (let i = 0; i < 8 && isHex(input.next); i++) input.advance();
  } else if (ch == letter_N) {
    if (input.next == braceOpen) {
      input.advance();
      while (input.next >= 0 && input.next != braceClose && input.next != singleQuote && input.next != doubleQuote && input.next != newline) input.advance();
      if (input.next == braceClose) input.advance();
    }
  }
}
var pythonHighlighting = styleTags({
  'async "*" "**" FormatConversion FormatSpec': tags.modifier,
  "for while if elif else try except finally return raise break continue with pass assert await yield match case": tags.controlKeyword,
  "in not and or is del": tags.operatorKeyword,
  "from def class global nonlocal lambda": tags.definitionKeyword,
  import: tags.moduleKeyword,
  "with as print": tags.keyword,
  Boolean: tags.bool,
  None: tags.null,
  VariableName: tags.variableName,
  "CallExpression/VariableName": tags.function(tags.variableName),
  "FunctionDefinition/VariableName": tags.function(tags.definition(tags.variableName)),
  "ClassDefinition/VariableName": tags.definition(tags.className),
  PropertyName: tags.propertyName,
  "CallExpression/MemberExpression/PropertyName": tags.function(tags.propertyName),
  Comment: tags.lineComment,
  Number: tags.number,
  String: tags.string,
  FormatString: tags.special(tags.string),
  Escape: tags.escape,
  UpdateOp: tags.updateOperator,
  "ArithOp!": tags.arithmeticOperator,
  BitOp: tags.bitwiseOperator,
  CompareOp: tags.compareOperator,
  AssignOp: tags.definitionOperator,
  Ellipsis: tags.punctuation,
  At: tags.meta,
  "( )": tags.paren,
  "[ ]": tags.squareBracket,
  "{ }": tags.brace,
  ".": tags.derefOperator,
  ", ;": tags.separator
});
var spec_identifier = { __proto__: null, await: 44, or: 54, and: 56, in: 60, not: 62, is: 64, if: 70, else: 72, lambda: 76, yield: 94, from: 96, async: 102, for: 104, None: 166, True: 168, False: 168, del: 182, pass: 186, break: 190, continue: 194, return: 198, raise: 206, import: 210, as: 212, global: 216, nonlocal: 218, assert: 222, type: 227, elif: 240, while: 244, try: 250, except: 252, finally: 254, with: 258, def: 262, class: 272, match: 283, case: 289 };
var parser = LRParser.deserialize({
  version: 14,
  states: "#!hQ`QeOOP$}OSOOO&WQtO'#HWOOQS'#Co'#CoOOQS'#Cp'#CpO'vQdO'#CnO*UQtO'#HVOOQS'#HW'#HWOOQS'#DU'#DUOOQS'#HV'#HVO*rQdO'#D_O+VQdO'#DfO+gQdO'#DjO+zOWO'#DwO,VOWO'#DxO.[QtO'#GwOOQS'#Gw'#GwO'vQdO'#GvO0ZQtO'#GvOOQS'#Ed'#EdO0rQdO'#EeOOQS'#Gu'#GuO0|QdO'#GtOOQV'#Gt'#GtO1XQdO'#F[OOQS'#G`'#G`O1^QdO'#FZOOQV'#IT'#ITOOQV'#Gs'#GsOOQV'#Fs'#FsQ`QeOOO'vQdO'#CqO1lQdO'#C}O1sQdO'#DRO2RQdO'#H[O2cQtO'#EXO'vQdO'#EYOOQS'#E['#E[OOQS'#E^'#E^OOQS'#E`'#E`O2wQdO'#EbO3_QdO'#EfO3rQdO'#EhO3zQtO'#EhO1XQdO'#EkO0rQdO'#EnO1XQdO'#EpO0rQdO'#EvO0rQdO'#EyO4VQdO'#E{O4^QdO'#FQO4iQdO'#E|O6kQdO'#FQO1XQdO'#FSO1XQdO'#FXO6rQdO'#F^P6yOdO'#GrPOOO)CBf)CBfOOQS'#Ce'#CeOOQS'#Cf'#CfOOQS'#Cg'#CgOOQS'#Ch'#ChOOQS'#Ci'#CiOOQS'#Cj'#CjOOQS'#Cl'#ClO'vQdO,59OO'vQdO,59OO'vQdO,59OO'vQdO,59OO'vQdO,59OO'vQdO,59OO7XQdO'#DoOOQS,5:Y,5:YO7iQdO'#DrOOQS,5:],5:]O7sQ!fO,5:]O7xQtO,59YO1lQdO,59bO1lQdO,59bO1lQdO,59bO:hQdO,59bO:mQdO,59bO:tQdO,59jO:{QdO'#HVO<RQdO'#HUOOQS'#HU'#HUOOQS'#D['#D[O<jQdO,59aO'vQdO,59aO<xQdO,59aOOQS,59y,59yO<}QdO,5:RO'vQdO,5:ROOQS,5:Q,5:QO=]QdO,5:QO=bQdO,5:XO'vQdO,5:XO'vQdO,5:VOOQS,5:U,5:UO=sQdO,5:UO=xQdO,5:WOOOW'#F{'#F{O=}OWO,5:cOOQS,5:c,5:cO>YQdO'#HxOOOW'#Dy'#DyOOOW'#F|'#F|O>gOWO,5:dOOQS,5:d,5:dOOQS'#GP'#GPO>uQtO,5:kOAgQtO,5=bOBQQ#xO,5=bOBqQtO,5=bOOQS,5;P,5;POCYQeO'#GYODlQdO,5;`OOQV,5=`,5=`ODwQtO'#IQOEfQdO,5;vOOQS-E:^-E:^OOQV,5;u,5;uO4dQdO'#FSOOQV-E9q-E9qOEnQtO,59]OGuQtO,59iOH`QdO'#HXOHkQdO'#HXO1XQdO'#HXOHvQdO'#DTOIOQdO,59mOITQdO'#H]O'vQdO'#H]O7bQdO,5=vOOQS,5=v,5=vO7bQdO'#ETOOQS'#EU'#EUOIrQdO'#GROJPQdO,58|OJPQdO,58|O>]QdO,5:qOJ_QtO'#H_OOQS,5:t,5:tOOQS,5:|,5:|OJrQdO,5;QOKTQdO'#IPO1XQdO'#IOOOQS,5;S,5;SOOQS'#GV'#GVOKiQtO,5;SOKwQdO,5;SOK|QdO'#IROOQS,5;V,5;VOL[QdO'#H}OOQS,5;Y,5;YOLmQdO,5;[O4iQdO,5;bO4iQdO,5;eOLuQtO'#IUO'vQdO'#IUOMPQdO,5;gO4VQdO,5;gOMUQdO,5;lO1XQdO,5;nOM]QeO'#EwONiQgO,5;hO7bQdO,5;lO!$jQdO'#IVO4iQdO,5;lO!$xQdO,5;nO!%QQdO,5;sO!%]QtO,5;xO'vQdO,5;xPOOO,5=^,5=^P!%dOSO,5=^P!%lOdO,5=^O!(dQtO1G.jO!(kQtO1G.jO!+[QtO1G.jO!+fQtO1G.jO!.PQtO1G.jO!.dQtO1G.jO!.wQdO'#HeO!/VQtO'#GwO7bQdO'#HeO!/aQdO'#HdOOQS,5:Z,5:ZO!/iQdO,5:ZO!/nQdO'#DsO!0OQdO'#HfO!0ZQdO'#HfO!0cQdO,5:^OOQS'#Du'#DuOOQS1G/w1G/wOOQS1G.|1G.|O!1cQtO1G.|O!1jQtO1G.|O1lQdO1G.|O!2VQdO1G/UOOQS'#DZ'#DZO7bQdO,59tOOQS1G.{1G.{O!2^QdO1G/eO!2kQdO1G/eO!2sQdO1G/fO'vQdO'#H^O!2xQdO'#H^O!2}QtO1G.{O!3_QdO,59iO!4eQdO,5=|O!4rQdO,5=|O!4zQdO1G/mO!5PQtO1G/mOOQS1G/l1G/lO!5aQdO,5=wO!6TQdO,5=wO7bQdO1G/qO!6rQdO1G/sO!6wQtO1G/sO!7XQtO1G/qOOQS1G/p1G/pOOQS1G/r1G/rOOOW-E9y-E9yOOQS1G/}1G/}O!7iQdO'#HyO7bQdO'#HyO!7zQdO,5>dOOOW-E9z-E9zOOQS1G0O1G0OOOQS-E9}-E9}O!8YQ#xO1G2|O!8yQtO1G2|O'vQdO,5<lOOQS,5<l,5<lOOQS-E:O-E:OOOQS,5<t,5<tOOQS-E:W-E:WOOQV1G0z1G0zO1XQdO'#GTO!9bQtO,5>lOOQS1G1b1G1bO!:PQdO1G1bOOQS'#DV'#DVO7bQdO,5=sOOQS,5=s,5=sO!:UQdO'#FtO!:aQdO,59oO!:iQdO1G/XO!:sQtO,5=wOOQS1G3b1G3bOOQS,5:o,5:oO!;dQdO'#GvOOQS,5<m,5<mOOQS-E:P-E:PO!;uQdO1G.hOOQS1G0]1G0]O!<TQdO,5=yO!<eQdO,5=yO7bQdO1G0lO7bQdO1G0lO!<vQdO,5>kO!=XQdO,5>kO1XQdO,5>kO!=jQdO,5>jOOQS-E:T-E:TO!=oQdO1G0nO!=zQdO1G0nO!>PQdO,5>mO!>_QdO,5>mO!>mQdO,5>iO!?QQdO,5>iO!?cQdO'#ErO7bQdO1G0vO!?nQdO1G0vO!?sQgO1G0|O!CqQgO1G1PO!GlQdO,5>pO!GvQdO,5>pO!HOQtO,5>pO7bQdO1G1RO!HYQdO1G1RO7bQdO1G1WO4iQdO1G1WO!$xQdO1G1YOOQV,5;c,5;cO!H_QfO,5;cO!HdQgO1G1SO!LeQdO'#G]O4iQdO1G1SO4iQdO1G1SO!LrQdO1G1WO!LwQdO,5>qO!MUQdO,5>qO1XQdO,5>qOOQV1G1W1G1WO!MaQdO'#FUO!MrQ!fO1G1YO!MzQdO1G1YOOQV1G1_1G1_O4iQdO1G1_O!NPQdO1G1_O!NXQdO'#F`OOQV1G1d1G1dO!%]QtO1G1dPOOO1G2x1G2xP!N^OSO1G2xOOQS,5>P,5>POOQS'#Dp'#DpO7bQdO,5>PO!NfQdO,5>OO!NvQdO,5>OOOQS1G/u1G/uO# OQdO,5:_O# ]QdO,5:_O# hQdO,5:_O# xQdO,5>QO#!VQdO,5>QOOQS1G/x1G/xOOQS7+$h7+$hO!:iQdO7+$pO##uQdO1G.|O##|QdO1G.|OOQS1G/`1G/`OOQS,5<b,5<bO'vQdO,5<bOOQS7+%P7+%PO#$TQdO7+%POOQS-E9t-E9tOOQS7+%Q7+%QO#$bQdO,5=xO'vQdO,5=xOOQS7+$g7+$gO#$gQdO7+%PO#$oQdO7+%QO#$tQdO1G3hOOQS7+%X7+%XO#%RQdO1G3hO#%ZQdO7+%XOOQS,5<a,5<aO'vQdO,5<aO#%`QdO1G3cOOQS-E9s-E9sO#&SQdO7+%]OOQS7+%_7+%_O#&bQdO1G3cO#'PQdO7+%_O#'UQdO1G3iO#'cQdO1G3iO#'kQdO7+%]O#'pQdO,5>eO#(WQdO,5>eO#(WQdO,5>eOOQS'#Dz'#DzO#(iO&jO'#D|O#(tO`O'#HzOOOW1G4O1G4OO#(yQdO1G4OO#)RQdO1G4OO#)^Q#xO7+(hO#)}QtO1G2WP#*hQdO'#GQOOQS,5<o,5<oOOQS-E:R-E:ROOQS7+&|7+&|OOQS1G3_1G3_OOQS,5<`,5<`OOQS-E9r-E9rOOQS7+$s7+$sO#*uQdO,5=bO#+]QdO,5=bO#+nQtO,5<cO#,RQdO1G3eOOQS-E9u-E9uOOQS7+&W7+&WO#,cQdO7+&WO#,qQdO,5<pO#-VQdO1G4VOOQS-E:S-E:SO#-hQdO1G4VOOQS1G4U1G4UOOQS7+&Y7+&YO#-yQdO7+&YOOQS,5<r,5<rO#.UQdO1G4XOOQS-E:U-E:UOOQS,5<n,5<nO#.dQdO1G4TOOQS-E:Q-E:QO1XQdO'#EsO#.wQdO'#EsO#/SQdO'#ISO#/[QdO,5;^OOQS7+&b7+&bO7bQdO7+&bO#/aQgO7+&hO!LhQdO'#GZO4iQdO7+&hO4iQdO7+&kO#3_QtO,5<vO'vQdO,5<vO#3iQdO1G4[OOQS-E:Y-E:YO#3sQdO1G4[O4iQdO7+&mO7bQdO7+&mO#3{QdO7+&rOOQV7+&r7+&rO!MrQ!fO7+&tO!MzQdO7+&tO`QeO1G0}OOQV-E:Z-E:ZO4iQdO7+&nO4iQdO7+&nOOQV,5<w,5<wO#4QQdO,5<wO!LhQdO,5<wOOQV7+&n7+&nO#4]QgO7+&nO4iQdO7+&rO#8WQdO,5<xO#8fQdO1G4]OOQS-E:[-E:[O#8sQdO1G4]O#9OQdO'#IXO#9^QdO'#IXO1XQdO'#IXOOQS'#IX'#IXO#9iQdO'#IWOOQS,5;p,5;pO#9qQdO,5;pO7bQdO'#FWOOQV7+&t7+&tO4iQdO7+&tOOQV7+&y7+&yO4iQdO7+&yO#9vQfO,5;zOOQV7+'O7+'OPOOO7+(d7+(dO#9{QdO1G3kOOQS,5<e,5<eO#:ZQdO1G3jOOQS-E9w-E9wOOQS1G/y1G/yO#:kQdO1G/yO#:xQdO1G/yO#;TQdO,5<fOOQS,5<f,5<fO#;`QdO1G3lOOQS-E9x-E9xOOQS<<H[<<H[O#;mQtO1G1|OOQS<<Hk<<HkP#;zQdO'#FvO:tQdO1G3dO#<UQdO1G3dO#<ZQdO<<HkOOQS<<Hl<<HlO#<hQdO7+)SOOQS<<Hs<<HsO#<uQtO1G1{P#=fQdO'#FuO#=pQdO7+)TO#=}QdO7+)TO#>VQdO<<HwO#>[QdO7+(}OOQS<<Hy<<HyO#?OQdO,5<dO'vQdO,5<dOOQS-E9v-E9vOOQS<<Hw<<HwOOQS,5<i,5<iO7bQdO,5<iO#?TQdO1G4POOQS-E9{-E9{O#?kQdO1G4PO>YQdO'#H|OOOO'#D}'#D}OOOO'#GO'#GOO#?|O&jO,5:hOOOW,5>f,5>fOOOW7+)j7+)jO#@XQdO7+)jO#@aQdO1G2|O#@wQdO1G2|P'vQdO'#FwO7bQdO<<IrO1XQdO1G2[P1XQdO'#GUO#AYQdO7+)qO#AkQdO7+)qOOQS<<It<<ItP1XQdO'#GWP7bQdO'#GSOOQS,5;_,5;_O#A|QdO,5>nO#B[QdO,5>nOOQS1G0x1G0xOOQS<<I|<<I|OOQV-E:X-E:XO4iQdO<<JSOOQV,5<u,5<uO4iQdO,5<uOOQV<<JS<<JSOOQV<<JV<<JVO#BdQtO1G2bP#BnQdO'#G[O#BuQdO7+)vO#CPQgO<<JXO4iQdO<<JXO4iQdO<<J^OOQV<<J`<<J`O4iQdO<<J`O!MrQ!fO<<J`O#FzQgO7+&iOOQV<<JY<<JYO#GUQgO<<JYOOQV1G2c1G2cO1XQdO1G2cO#KPQdO1G2cO4iQdO<<JYOOQV<<J^<<J^O1XQdO1G2dP7bQdO'#G^O#K[QdO7+)wO#KiQdO7+)wOOQS'#FV'#FVO7bQdO,5>sO#KtQdO,5>sO#LPQdO,5>sO#L[QdO,5>rO#LmQdO,5>rOOQS1G1[1G1[OOQS,5;r,5;rOOQV<<Je<<JeO#LuQdO1G1fOOQS7+)V7+)VP#LzQdO'#FyOOQS7+%e7+%eO#MXQdO7+%eP7iQdO'#FzO#MfQdO7+)OO:tQdO7+)OOOQSAN>VAN>VO#NPQdO<<LoOOQSAN>cAN>cO7bQdO1G2OO#N^QtO1G2OP#NhQdO'#FxOOQS1G2T1G2TP#NrQdO'#F}O#N|QdO7+)kO$ dQdO,5>hOOOO-E9|-E9|OOOW<<MU<<MUO$ rQdO7+(hOOQSAN?^AN?^OOQS7+'v7+'vO$!YQdO<<M]OOQS,5<s,5<sO$!kQdO1G4YOOQS-E:V-E:VOOQVAN?nAN?nOOQV1G2a1G2aO4iQdOAN?sO$!yQgOAN?sOOQVAN?xAN?xOOQVAN?zAN?zO4iQdOAN?zOOQV<<JT<<JTO4iQdOAN?tO4iQdO7+'}OOQV7+'}7+'}O1XQdO7+'}OOQVAN?tAN?tOOQS7+(O7+(OO$&tQdO<<McOOQS1G4_1G4_O7bQdO1G4_OOQS,5<y,5<yO$'RQdO1G4^OOQS-E:]-E:]OOQU'#Ga'#GaO$'dQfO7+'QO$'oQdO'#FaOOQS<<IP<<IPO$(vQdO'#H`OOQS<<Lj<<LjO$)QQdO<<LjOOQS7+'j7+'jOOQS'#EO'#EOOOOO1G4S1G4SO$)kQdO1G4SO$)sQdO1G4SP!?cQdO'#GXOOQVG25_G25_O4iQdOG25_OOQVG25fG25fOOQVG25`G25`OOQV<<Ki<<KiO4iQdO<<KiOOQS7+)y7+)yP$*OQdO'#G_OOQU-E:_-E:_OOQV<<Jl<<JlO$*rQtO'#FcOOQS'#Fe'#FeO$+SQdO'#FdO$+tQdO'#FdOOQS'#Fd'#FdO$+yQdO'#IZO$'oQdO'#FkO$'oQdO'#FkO$,bQdO'#FlO$'oQdO'#FmO$,iQdO'#I[OOQS'#I['#I[O$-WQdO,5;{O$-`QdO'#HaOOQS'#Ha'#HaO1sQdO'#DcO$-yQdO,5=zOOQSANBUANBUOOOO7+)n7+)nO$.bQdO7+)nOOQVLD*yLD*yOOQVANATANATO7sQ!fO'#GcO$.jQtO,5<UO$'oQdO'#FoOOQS,5<Y,5<YOOQS'#Ff'#FfO$/[QdO,5<OO$/aQdO,5<OOOQS'#Fi'#FiO$'oQdO'#GbO$0RQdO,5<SO$0mQdO,5>uO$0}QdO,5>uO1XQdO,5<RO$1`QdO,5<VO$1eQdO,5<VO$'oQdO'#I]O$1jQdO'#I]O$1oQdO,5<WOOQS,5<X,5<XO7bQdO'#FrOOQU1G1g1G1gO4iQdO1G1gO$1tQdO,59}OOQS1G3f1G3fOOOO<<MY<<MYOOQS,5<},5<}OOQS-E:a-E:aO$1yQtO'#FcO$2QQdO'#I^O$2`QdO'#I^O$2hQdO,5<ZOOQS1G1j1G1jO$2mQdO1G1jO$2rQdO,5<|OOQS-E:`-E:`O$3^QdO,5=QO$3uQdO1G4aOOQS-E:d-E:dOOQS1G1m1G1mOOQS1G1q1G1qO$4VQdO,5>wO$'oQdO,5>wOOQS1G1r1G1rOOQS,5<^,5<^OOQU7+'R7+'RO$(vQdO1G/iO$'oQdO,5<[O$4eQdO,5>xO$4lQdO,5>xOOQS1G1u1G1uOOQS7+'U7+'UP$'oQdO'#GfO$4tQdO1G4cO$5OQdO1G4cO$5WQdO1G4cOOQS7+%T7+%TO$5fQdO1G1vO$5tQtO'#FcO$5{QdO,5=POOQS,5=P,5=PO$6ZQdO1G4dOOQS-E:c-E:cO$'oQdO,5=OO$6bQdO,5=OO$6gQdO7+)}OOQS-E:b-E:bO$6qQdO7+)}O$'oQdO,5<]P$'oQdO'#GeO$6yQdO1G2jO$'oQdO1G2jP$7XQdO'#GdO$7`QdO<<MiO$7jQdO1G1wO$7xQdO7+(UO:tQdO'#C}O:tQdO,59bO:tQdO,59bO:tQdO,59bO$8WQtO,5=bO:tQdO1G.|O7bQdO1G/XO7bQdO7+$pP$8kQdO'#GQO'vQdO'#GvO$8uQdO,59bO$8zQdO,59bO$9RQdO,59mO$9WQdO1G/UO1sQdO'#DRO:tQdO,59j",
  stateData: "$9q~O%eOS%`OSSOS%_PQ~OPdOVaOfoOhYOopOs!POvqO!PrO!Q{O!T!SO!U!RO!XZO!][O!j`O!t`O!u`O!v`O!}tO#PuO#RvO#TwO#VxO#ZyO#]zO#`|O#a|O#c}O#e!OO#n!QO#q!TO#u!UO#w!VO#|!WO$PhO$R!XO%qRO%rRO%vSO%wWO&[]O&]]O&^]O&_]O&`]O&a]O&b]O&c]O&d^O&e^O&f^O&g^O&h^O&i^O&j^O&k^O~O%_!YO~OV!aO_!aOa!bOh!iO!X!kO!h!mO%l![O%m!]O%n!^O%o!_O%p!_O%q!`O%r!`O%s!aO%t!aO%u!aO~Ok%zXl%zXm%zXn%zXo%zXp%zXs%zXz%zX{%zX!z%zX#i%zX%^%zX%a%zX%|%zXg%zX!T%zX!U%zX%}%zX!W%zX![%zX!Q%zX#^%zXt%zX!o%zX~P%SOfoOhYO!XZO!][O!j`O!t`O!u`O!v`O%qRO%rRO%vSO%wWO&[]O&]]O&^]O&_]O&`]O&a]O&b]O&c]O&d^O&e^O&f^O&g^O&h^O&i^O&j^O&k^O~Oz%yX{%yX#i%yX%^%yX%a%yX%|%yX~Ok!pOl!qOm!oOn!oOo!rOp!sOs!tO!z%yX~P)pOV!zOg!|Oo0ZOv0iO!PrO~P'vOV#OOo0ZOv0iO!W#PO~P'vOV#SOa#TOo0ZOv0iO![#UO~P'vOQ#XO%b#XO%c#ZO~OQ#^OR#[O%b#^O%c#`O~OV%kX_%kXa%kXh%kXk%kXl%kXm%kXn%kXo%kXp%kXs%kXz%kX!X%kX!h%kX%l%kX%m%kX%n%kX%o%kX%p%kX%q%kX%r%kX%s%kX%t%kX%u%kXg%kX!T%kX!U%kX~O&[]O&]]O&^]O&_]O&`]O&a]O&b]O&c]O&d^O&e^O&f^O&g^O&h^O&i^O&j^O&k^O{%kX!z%kX#i%kX%^%kX%a%kX%|%kX%}%kX!W%kX![%kX!Q%kX#^%kXt%kX!o%kX~P,eOz#dO{%jX!z%jX#i%jX%^%jX%a%jX%|%jX~Oo0ZOv0iO~P'vO#i#gO%^#iO%a#iO~O%wWO~O!T#nO#w!VO#|!WO$PhO~OopO~P'vOV#sOa#tO%wWO{wP~OV#xOo0ZOv0iO!Q#yO~P'vO{#{O!z$QO%|#|O#i!{X%^!{X%a!{X~OV#xOo0ZOv0iO#i#UX%^#UX%a#UX~P'vOo0ZOv0iO#i#YX%^#YX%a#YX~P'vOh$WO%wWO~O!h$YO!t$YO%wWO~OV$eO~P'vO!U$gO#u$hO#w$iO~O{$jO~OfoOo0ZOv0iO!XZO!][O!j`O!t`O!u`O!v`O%qRO%rRO%vSO%wWO&[]O&]]O&^]O&_]O&`]O&a]O&b]O&c]O&d^O&e^O&f^O&g^O&h^O&i^O&j^O&k^O~Oh$lO~P4nOV$rO~P'vOS$tO%^$sO%a$sO%e$uO~OV%OOa%OOg%QOhYO~P4nOhYO{%SO~P4nO&Z%WO~Oa!bOh!iO!X!kO!h!mOVba_bakbalbambanbaobapbasbazba{ba!zba#iba%^ba%aba%lba%mba%nba%oba%pba%qba%rba%sba%tba%uba%|bagba!Tba!Uba%}ba!Wba![ba!Qba#^batba!oba~On%]O~Oo%]O~P'vOo0ZO~P'vOk0]Ol0^Om0[On0[Oo0eOp0fOs0jOg%yX!T%yX!U%yX%}%yX!W%yX![%yX!Q%yX#^%yX!o%yX~P)pO%}%_Og%xXz%xX!T%xX!U%xX!W%xX{%xX~Og%aOz%bO!T%fO!U%eO~Og%aO~Oz%iO!T%fO!U%eO!W&UX~O!W%mO~Oz%nO{%pO!T%fO!U%eO![&PX~O![%tO~O![%uO~OQ#XO%b#XO%c%wO~OV%yOhYO!PrO~P4nOQ#^OR#[O%b#^O%c%|O~OV!sa_!saa!sah!sak!sal!sam!san!sao!sap!sas!saz!sa{!sa!X!sa!h!sa!z!sa#i!sa%^!sa%a!sa%l!sa%m!sa%n!sa%o!sa%p!sa%q!sa%r!sa%s!sa%t!sa%u!sa%|!sag!sa!T!sa!U!sa%}!sa!W!sa![!sa!Q!sa#^!sat!sa!o!sa~P#yOz&OO{%ja!z%ja#i%ja%^%ja%a%ja%|%ja~P%SOV&QOopOvqO{%ja!z%ja#i%ja%^%ja%a%ja%|%ja~P'vOz&OO{%ja!z%ja#i%ja%^%ja%a%ja%|%ja~OPdOVaOopOvqO!PrO!Q{O!}tO#PuO#RvO#TwO#VxO#ZyO#]zO#`|O#a|O#c}O#e!OO#i$|X%^$|X%a$|X~P'vO#i#gO%^&VO%a&VO~O!h&WOh&tX%^&tXz&tX#^&tX#i&tX%a&tX#]&tXg&tX~Oh!iO%^&YO~Okealeameaneaoeapeaseazea{ea!zea#iea%^ea%aea%|eagea!Tea!Uea%}ea!Wea![ea!Qea#^eatea!oea~P%SOsqazqa{qa#iqa%^qa%aqa%|qa~Ok!pOl!qOm!oOn!oOo!rOp!sO!zqa~PG^O%|&[Oz%{X{%{X~O%wWOz%{X{%{X~Oz&_O{wX~O{&aO~Oz%nO#i&PX%^&PX%a&PXg&PX{&PX![&PX!o&PX%|&PX~OV0dOhYO!PrO~P4nO%|#|O#iUa%^Ua%aUa~Oz&jO#i&RX%^&RX%a&RXn&RX~P%SOz&mO!Q&lO#i#Ya%^#Ya%a#Ya~Oz&nO#^&pO#i&sX%^&sX%a&sXg&sX~O!h$YO!t$YO#]&sO%wWO~O#]&sO~Oz&uO#i&uX%^&uX%a&uX~Oz&wO#i&qX%^&qX%a&qX{&qX~O!X&yO%|&zO~Oz'OOn&xX~P%SOn'RO~Oh'TO~P4nOPdOVaOopOvqO!PrO!Q{O!}tO#PuO#RvO#TwO#VxO#ZyO#]zO#`|O#a|O#c}O#e!OO%^'XO~P'vOt']O#r'ZO#s'[OP#paV#paf#pah#pao#pas#pav#pa!P#pa!Q#pa!T#pa!U#pa!X#pa!]#pa!j#pa!t#pa!u#pa!v#pa!}#pa#P#pa#R#pa#T#pa#V#pa#Z#pa#]#pa#`#pa#a#pa#c#pa#e#pa#n#pa#q#pa#u#pa#w#pa#|#pa$P#pa$R#pa%Z#pa%q#pa%r#pa%v#pa%w#pa&[#pa&]#pa&^#pa&_#pa&`#pa&a#pa&b#pa&c#pa&d#pa&e#pa&f#pa&g#pa&h#pa&i#pa&j#pa&k#pa%]#pa%a#pa~Oz'_O#^'aO{&yXg&yX~Oh'cO!X&yO~Oh!iO{$jO!X&yO~O{'iO~P%SO%^'lO%a'lO~OS'mO%^'lO%a'lO~OV!aO_!aOa!bOh!iO!X!kO!h!mO%n!^O%o!_O%p!_O%q!`O%r!`O%s!aO%t!aO%u!aOkWilWimWinWioWipWisWizWi{Wi!zWi#iWi%^Wi%aWi%lWi%|WigWi!TWi!UWi%}Wi!WWi![Wi!QWi#^WitWi!oWi~O%m!]O~P!%wO%mWi~P!%wOV!aO_!aOa!bOh!iO!X!kO!h!mO%q!`O%r!`O%s!aO%t!aO%u!aOkWilWimWinWioWipWisWizWi{Wi!zWi#iWi%^Wi%aWi%lWi%mWi%nWi%|WigWi!TWi!UWi%}Wi!WWi![Wi!QWi#^WitWi!oWi~O%o!_O%p!_O~P!(rO%oWi%pWi~P!(rOa!bOh!iO!X!kO!h!mOkWilWimWinWioWipWisWizWi{Wi!zWi#iWi%^Wi%aWi%lWi%mWi%nWi%oWi%pWi%qWi%rWi%|WigWi!TWi!UWi%}Wi!WWi![Wi!QWi#^WitWi!oWi~OV!aO_!aO%s!aO%t!aO%u!aO~P!+pOVWi_Wi%sWi%tWi%uWi~P!+pO!T%fO!U%eOg&XXz&XX~O%|'oO%}'oO~P,eOz'qOg&WX~Og'sO~OhYO{'tOz!gX!W!gX~P4nOz'wO{'vO!W&YX~Oz'wO!W&YX~O!W'yO~Om!oOn!oOo!rOp!sOkjisjizji{ji!zji#iji%^ji%aji%|ji~Ol!qO~P!0hOlji~P!0hOk0]Ol0^Om0[On0[Oo0eOp0fO~Ot'{O~P!1qOV(QOg(ROhYO~P4nOg(ROz(SO~Og(UO~O!U(WO~Og(XOz(SO!T%fO!U%eO~P%SOk0]Ol0^Om0[On0[Oo0eOp0fOgqa!Tqa!Uqa%}qa!Wqa![qa!Qqa#^qatqa!oqa~PG^OV(QOhYO!W&Ua~P4nOz([O!W&Ua~O!W(]O~Oz([O!T%fO!U%eO!W&Ua~P%SOV(aOhYO![&Pa#i&Pa%^&Pa%a&Pag&Pa{&Pa!o&Pa%|&Pa~P4nOz(bO![&Pa#i&Pa%^&Pa%a&Pag&Pa{&Pa!o&Pa%|&Pa~O![(eO~Oz(bO!T%fO!U%eO![&Pa~P%SOz(hO!T%fO!U%eO![&Va~P%SOz(kO{&mX![&mX!o&mX%|&mX~O{(oO![(qO!o(rO%|(nO~OV&QOopOvqO{%ji!z%ji#i%ji%^%ji%a%ji%|%ji~P'vOz(tO{%ji!z%ji#i%ji%^%ji%a%ji%|%ji~O!h&WOh&ta%^&taz&ta#^&ta#i&ta%a&ta#]&tag&ta~O%^(yO~OV#sOa#tO%wWO~Oz&_O{wa~OopOvqO~P'vOz(bO#i&Pa%^&Pa%a&Pag&Pa{&Pa![&Pa!o&Pa%|&Pa~P%SOz)OO#i%jX%^%jX%a%jX%|%jX~O%|#|O#iUi%^Ui%aUi~O#i&Ra%^&Ra%a&Ran&Ra~P'vOz)RO#i&Ra%^&Ra%a&Ran&Ra~O%wWO#i&sa%^&sa%a&sag&sa~Oz)WO#i&sa%^&sa%a&sag&sa~Og)ZO~OV)[Oh$WO%wWO~O#])]O~O%wWO#i&ua%^&ua%a&ua~Oz)_O#i&ua%^&ua%a&ua~OhYO#i&qa%^&qa%a&qa{&qa~P4nOz)bO#i&qa%^&qa%a&qa{&qa~OV)dOa)dO%wWO~O%|)iO~Ot)lO#l)kOP#jiV#jif#jih#jio#jis#jiv#ji!P#ji!Q#ji!T#ji!U#ji!X#ji!]#ji!j#ji!t#ji!u#ji!v#ji!}#ji#P#ji#R#ji#T#ji#V#ji#Z#ji#]#ji#`#ji#a#ji#c#ji#e#ji#n#ji#q#ji#u#ji#w#ji#|#ji$P#ji$R#ji%Z#ji%q#ji%r#ji%v#ji%w#ji&[#ji&]#ji&^#ji&_#ji&`#ji&a#ji&b#ji&c#ji&d#ji&e#ji&f#ji&g#ji&h#ji&i#ji&j#ji&k#ji%]#ji%a#ji~Ot)mOP#miV#mif#mih#mio#mis#miv#mi!P#mi!Q#mi!T#mi!U#mi!X#mi!]#mi!j#mi!t#mi!u#mi!v#mi!}#mi#P#mi#R#mi#T#mi#V#mi#Z#mi#]#mi#`#mi#a#mi#c#mi#e#mi#n#mi#q#mi#u#mi#w#mi#|#mi$P#mi$R#mi%Z#mi%q#mi%r#mi%v#mi%w#mi&[#mi&]#mi&^#mi&_#mi&`#mi&a#mi&b#mi&c#mi&d#mi&e#mi&f#mi&g#mi&h#mi&i#mi&j#mi&k#mi%]#mi%a#mi~OV)oOn&xa~P'vOz)pOn&xa~Oz)pOn&xa~P%SOn)tO~O%[)yO~Ot)|O#r'ZO#s){OP#piV#pif#pih#pio#pis#piv#pi!P#pi!Q#pi!T#pi!U#pi!X#pi!]#pi!j#pi!t#pi!u#pi!v#pi!}#pi#P#pi#R#pi#T#pi#V#pi#Z#pi#]#pi#`#pi#a#pi#c#pi#e#pi#n#pi#q#pi#u#pi#w#pi#|#pi$P#pi$R#pi%Z#pi%q#pi%r#pi%v#pi%w#pi&[#pi&]#pi&^#pi&_#pi&`#pi&a#pi&b#pi&c#pi&d#pi&e#pi&f#pi&g#pi&h#pi&i#pi&j#pi&k#pi%]#pi%a#pi~OV*POhYO{$jO~P4nOg*SO~OhYO{&yag&ya~P4nOz*UO{&yag&ya~OV*YOa*ZOg*^O%s*[O%wWO~O{$jO&|*`O~Oh'cO~Oh!iO{$jO~O%^*eO~O%^*gO%a*gO~OV%OOa%OOhYOg&Wa~P4nOz*jOg&Wa~OhYOz!ga!W!ga~P4nO{*mOz!ga!W!ga~OhYO{*mOz!ga!W!ga~P4nOhYO{%SO!W&Ya~P4nOz*qO!W&Ya~Om0[On0[Oo0eOp0fOgjikjisjizji!Tji!Uji%}ji!Wji{ji![ji#iji%^ji%aji!Qji#^jitji!oji%|ji~Ol0^O~P#!_Olji~P#!_OV(QOg*uOhYO~P4nOn*wO~Og*uOz*yO~Og*zO~OV(QOhYO!W&Ui~P4nOz*{O!W&Ui~O!W*|O~OV(aOhYO![&Pi#i&Pi%^&Pi%a&Pig&Pi{&Pi!o&Pi%|&Pi~P4nOz+PO!T%fO!U%eO![&Vi~Oz+SO![&Pi#i&Pi%^&Pi%a&Pig&Pi{&Pi!o&Pi%|&Pi~O![+TO~Oa+VOhYO![&Vi~P4nOz+PO![&Vi~O![+XO~OV+ZOhYO{&ma![&ma!o&ma%|&ma~P4nOz+[O{&ma![&ma!o&ma%|&ma~O!]+_O&o+aO![!pX~O![+cO~O{(oO![+dO~O{(oO![+dO!o+eO~OV&QOopOvqO{%jq!z%jq#i%jq%^%jq%a%jq%|%jq~P'vOz$ti{$ti!z$ti#i$ti%^$ti%a$ti%|$ti~P%SOV&QOopOvqO~P'vOV&QOhYO#i%ja%^%ja%a%ja%|%ja~P4nOz+fO#i%ja%^%ja%a%ja%|%ja~Oz$ka#i$ka%^$ka%a$kan$ka~P%SO#i&Ri%^&Ri%a&Rin&Ri~P'vOz+iO#i#Yq%^#Yq%a#Yq~O#^+jOz$xa#i$xa%^$xa%a$xag$xa~O%wWO#i&si%^&si%a&sig&si~Oz+lO#i&si%^&si%a&sig&si~OV+nOh$WO%wWO~O%wWO#i&ui%^&ui%a&ui~OhYO#i&qi%^&qi%a&qi{&qi~P4nO{#{Oz#gX!W#gX~Oz+rO!W&vX~O!W+tO~Ot+wO#l)kOP#jqV#jqf#jqh#jqo#jqs#jqv#jq!P#jq!Q#jq!T#jq!U#jq!X#jq!]#jq!j#jq!t#jq!u#jq!v#jq!}#jq#P#jq#R#jq#T#jq#V#jq#Z#jq#]#jq#`#jq#a#jq#c#jq#e#jq#n#jq#q#jq#u#jq#w#jq#|#jq$P#jq$R#jq%Z#jq%q#jq%r#jq%v#jq%w#jq&[#jq&]#jq&^#jq&_#jq&`#jq&a#jq&b#jq&c#jq&d#jq&e#jq&f#jq&g#jq&h#jq&i#jq&j#jq&k#jq%]#jq%a#jq~On%Oaz%Oa~P%SOV)oOn&xi~P'vOz,OOn&xi~Og,RO~Oz,ZO{$jO#^,ZO~O#s,]OP#pqV#pqf#pqh#pqo#pqs#pqv#pq!P#pq!Q#pq!T#pq!U#pq!X#pq!]#pq!j#pq!t#pq!u#pq!v#pq!}#pq#P#pq#R#pq#T#pq#V#pq#Z#pq#]#pq#`#pq#a#pq#c#pq#e#pq#n#pq#q#pq#u#pq#w#pq#|#pq$P#pq$R#pq%Z#pq%q#pq%r#pq%v#pq%w#pq&[#pq&]#pq&^#pq&_#pq&`#pq&a#pq&b#pq&c#pq&d#pq&e#pq&f#pq&g#pq&h#pq&i#pq&j#pq&k#pq%]#pq%a#pq~O#^,_Oz%Qa{%Qag%Qa~OhYO{&yig&yi~P4nOz,aO{&yig&yi~O{#{O%|,cOg&{Xz&{X~O%wWOg&{Xz&{X~Oz,gOg&zX~Og,iO~O%[,lO~O!T%fO!U%eOg&Xiz&Xi~OV%OOa%OOhYOg&Wi~P4nOhYOz!gi!W!gi~P4nO{,pOz!gi!W!gi~O{'vOz$na!W$na~OhYO{%SO!W&Yi~P4nOg$jiz$ji!W$ji~P%SOV(QOhYO~P4nOn,sO~OV(QOg,tOhYO~P4nOV(QOhYO!W&Uq~P4nOz$ii![$ii#i$ii%^$ii%a$iig$ii{$ii!o$ii%|$ii~P%SOV(aOhYO~P4nOa+VOhYO![&Vq~P4nOz,uO![&Vq~O![,vO~OV(aOhYO![&Pq#i&Pq%^&Pq%a&Pqg&Pq{&Pq!o&Pq%|&Pq~P4nO{,wO~OV+ZOhYO{&mi![&mi!o&mi%|&mi~P4nOz,|O{&mi![&mi!o&mi%|&mi~O!]+_O&o+aO![!pa~O{(oO![-PO~OV&QOhYO#i%ji%^%ji%a%ji%|%ji~P4nOz-QO#i%ji%^%ji%a%ji%|%ji~O%wWO#i&sq%^&sq%a&sqg&sq~Oz-TO#i&sq%^&sq%a&sqg&sq~OV)dOa)dO%wWO!W&va~Oz-VO!W&va~On%Oiz%Oi~P%SOV)oO~P'vOV)oOn&xq~P'vOt-ZOP#oyV#oyf#oyh#oyo#oys#oyv#oy!P#oy!Q#oy!T#oy!U#oy!X#oy!]#oy!j#oy!t#oy!u#oy!v#oy!}#oy#P#oy#R#oy#T#oy#V#oy#Z#oy#]#oy#`#oy#a#oy#c#oy#e#oy#n#oy#q#oy#u#oy#w#oy#|#oy$P#oy$R#oy%Z#oy%q#oy%r#oy%v#oy%w#oy&[#oy&]#oy&^#oy&_#oy&`#oy&a#oy&b#oy&c#oy&d#oy&e#oy&f#oy&g#oy&h#oy&i#oy&j#oy&k#oy%]#oy%a#oy~O%]-`O%a-`O~P`O#s-aOP#pyV#pyf#pyh#pyo#pys#pyv#py!P#py!Q#py!T#py!U#py!X#py!]#py!j#py!t#py!u#py!v#py!}#py#P#py#R#py#T#py#V#py#Z#py#]#py#`#py#a#py#c#py#e#py#n#py#q#py#u#py#w#py#|#py$P#py$R#py%Z#py%q#py%r#py%v#py%w#py&[#py&]#py&^#py&_#py&`#py&a#py&b#py&c#py&d#py&e#py&f#py&g#py&h#py&i#py&j#py&k#py%]#py%a#py~Oz-dO{$jO#^-dO~OhYO{&yqg&yq~P4nOz-gO{&yqg&yq~O%|,cOg&{az&{a~O{#{Og&{az&{a~OV*YOa*ZO%s*[O%wWOg&za~Oz-kOg&za~O$U-oO~OV%OOa%OOhYO~P4nOhYOz!gq!W!gq~P4nOs-qO!T%fO!U%eOg&Qq!W&Qq![&Qqz&Qq~P!1qOa+VOhYO![&Vy~P4nOz$li![$li~P%SOa+VOhYO~P4nOV+ZOhYO~P4nOV+ZOhYO{&mq![&mq!o&mq%|&mq~P4nO{(oO![-vO!o-wO%|-uO~OV&QOhYO#i%jq%^%jq%a%jq%|%jq~P4nO%wWO#i&sy%^&sy%a&syg&sy~OV)dOa)dO%wWO!W&vi~Ot-{OP#o!RV#o!Rf#o!Rh#o!Ro#o!Rs#o!Rv#o!R!P#o!R!Q#o!R!T#o!R!U#o!R!X#o!R!]#o!R!j#o!R!t#o!R!u#o!R!v#o!R!}#o!R#P#o!R#R#o!R#T#o!R#V#o!R#Z#o!R#]#o!R#`#o!R#a#o!R#c#o!R#e#o!R#n#o!R#q#o!R#u#o!R#w#o!R#|#o!R$P#o!R$R#o!R%Z#o!R%q#o!R%r#o!R%v#o!R%w#o!R&[#o!R&]#o!R&^#o!R&_#o!R&`#o!R&a#o!R&b#o!R&c#o!R&d#o!R&e#o!R&f#o!R&g#o!R&h#o!R&i#o!R&j#o!R&k#o!R%]#o!R%a#o!R~OhYO{&yyg&yy~P4nOV*YOa*ZO%s*[O%wWOg&zi~O$U-oO%].TO%a.TO~OV._Oh.]O!X.[O!].^O!j.WO!u.YO!v.YO%r.VO%wWO&[]O&]]O&^]O&_]O&`]O&a]O&b]O&c]O~Oo0ZOv.eO~P'vOs-qO!T%fO!U%eOg&Qy!W&Qy![&Qyz&Qy~P!1qO{(oO![.hO~O{(oO![.hO!o.iO~OV*YOa*ZO%s*[O%wWO~Oh.nO!h.lOz$VX#^$VX%l$VXg$VX~Os$VX{$VX!W$VX![$VX~P$*^O%q.pO%r.pOs$WXz$WX{$WX#^$WX%l$WX!W$WXg$WX![$WX~O!j.rO~Oz.vO#^.xO%l.sOs&}X{&}X!W&}Xg&}X~Oa.{O~P$'{Oh.nOs'OXz'OX{'OX#^'OX%l'OX!W'OXg'OX!['OX~Os/PO{$jO~Og&TXs&TX!T&TX!U&TX!W&TX![&TXz&TX~P!1qOs-qO!T%fO!U%eOg&Sa!W&Sa![&Saz&Sa~O{(oO![/UO~O!h.lOh$^as$^az$^a{$^a#^$^a%l$^a!W$^ag$^a![$^a~O!j/]O~O%q.pO%r.pOs$Waz$Wa{$Wa#^$Wa%l$Wa!W$Wag$Wa![$Wa~O%l.sOs$[az$[a{$[a#^$[a!W$[ag$[a![$[a~Os&}a{&}a!W&}ag&}a~P$'oOz/bOs&}a{&}a!W&}ag&}a~O!W/eO~Og/eO~O{/gO~O![/hO~O{/kO~O%|/lO~P$*^Oz/mO#^.xO%l.sOg'QX~Oz/mOg'QX~Og/oO~O!j/pO~O#^.xOs%Uaz%Ua{%Ua%l%Ua!W%Uag%Ua![%Ua~O#^.xO%l.sOs%Yaz%Ya{%Ya!W%Yag%Ya~Os&}i{&}i!W&}ig&}i~P$'oOz/rO#^.xO%l.sO!['Pa~Og'Qa~P$'oOz/zOg'Qa~Oa/|O!['Pi~P$'{Oz0OO!['Pi~Oz0OO#^.xO%l.sO!['Pi~O#^.xO%l.sOg$diz$di~O%|0RO~P$*^O#^.xO%l.sOg%Xaz%Xa~Og'Qi~P$'oO{0UO~Oa/|O!['Pq~P$'{Oz0WO!['Pq~O#^.xO%l.sOz%Wi![%Wi~Oa/|O~P$'{Oa/|O!['Py~P$'{O#^.xO%l.sOg$eiz$ei~O#^.xO%l.sOz%Wq![%Wq~Oz+fO#i%ja%^%ja%a%ja%|%ja~P%SOV&QOhYO~P4nOn0`O~Oo0`O~P'vO{0aO~Ot0bO~P!1qO&^&[&k&i&j&h&g&e&f&d&c&a&b&`&_&]%w~",
  goto: "!;d'RPPPPPP'SP'[*m+U+n,X,s-`P-|P'[.l.l'[PPP'[1}PPPPPP1}4kPP4kP6u7O=PPP=S=k=nPP'['[PP=}PP'['[PP'['['['['[>R>z'[>}?mP?uP?{C{GbGfPGiGsGw'[PPPGzHW'SP'S'SP'SP'SP'SP'SP'S'S'SP'SPP'SPP'SP'SPH^HjHrPHyIPPHyPHyHyPPPHyPKePKnKxLOKePHyLXPHyPL`LfPLjMOMmNWLjLjN^NkLjLjLjLj! P! V! Y! _! b! l! r!!O!!b!!h!!r!!x!#P!#V!#]!#g!#m!#s!$V!$a!$g!$m!$w!$}!%T!%Z!%a!%g!%q!%w!&R!&X!&b!&h!&w!'P!'Z!'bPPPPPPPPPPP!'h!'k!'q!'z!(U!(aPPPPPPPPPPPP!,z!-{!1w!5RPP!5Z!5j!5s!6l!6c!6u!6{!7O!7R!7U!7^PPPPPPPPPPPPPPPPP!7a!7e!7kP!8P!8T!8a!8j!8v!9^!9a!9d!9j!9p!9|!:PP!:X!:b!;^!;a]eOn#g$j)y,V'o`OTYZ[adnoprtxy}!P!Q!R!U!X!c!d!e!f!g!h!i!k!o!p!q!s!t!z#O#S#T#[#d#g#x#y#{#}$Q$e$g$h$j$l$r%O%S%]%`%b%e%i%n%p%y&O&Q&]&a&j&l&m&w&z'O'R'T'Z'_'p'q't'v'w'{(Q(S(W([(a(b(h(k(t(v)O)R)b)i)k)o)p)t)y*P*U*`*j*m*q*v*w*y*{+O+P+S+V+Z+[+_+f+h+i+p+},O,V,`,a,d,n,p,q,s,u,w,y,{,|-Q-g-i-q/P/k0Z0[0]0^0`0a0b0c0d0f0j{!cQ#c#p$R$d$q%g%l%r%s&b'Q'k(u)Q)n*t*}+|,x0_}!dQ#c#p$R$d$q$v%g%l%r%s&b'Q'k(u)Q)n*t*}+|,x0_!P!eQ#c#p$R$d$q$v$w%g%l%r%s&b'Q'k(u)Q)n*t*}+|,x0_!R!fQ#c#p$R$d$q$v$w$x%g%l%r%s&b'Q'k(u)Q)n*t*}+|,x0_!T!gQ#c#p$R$d$q$v$w$x$y%g%l%r%s&b'Q'k(u)Q)n*t*}+|,x0_!V!hQ#c#p$R$d$q$v$w$x$y$z%g%l%r%s&b'Q'k(u)Q)n*t*}+|,x0_!Z!hQ!n#c#p$R$d$q$v$w$x$y$z${%g%l%r%s&b'Q'k(u)Q)n*t*}+|,x0_'oTOTYZ[adnoprtxy}!P!Q!R!U!X!c!d!e!f!g!h!i!k!o!p!q!s!t!z#O#S#T#[#d#g#x#y#{#}$Q$e$g$h$j$l$r%O%S%]%`%b%e%i%n%p%y&O&Q&]&a&j&l&m&w&z'O'R'T'Z'_'p'q't'v'w'{(Q(S(W([(a(b(h(k(t(v)O)R)b)i)k)o)p)t)y*P*U*`*j*m*q*v*w*y*{+O+P+S+V+Z+[+_+f+h+i+p+},O,V,`,a,d,n,p,q,s,u,w,y,{,|-Q-g-i-q/P/k0Z0[0]0^0`0a0b0c0d0f0j&VVOYZ[dnprxy}!P!Q!U!i!k!o!p!q!s!t#[#d#g#y#{#}$Q$h$j$l%O%S%]%`%b%i%n%p%y&O&]&a&l&m&w&z'R'T'Z'_'p'q't'v'w'{(S([(b(h(k(t(v)O)b)i)k)t)y*P*U*`*j*m*q*v*w*y*{+O+P+S+Z+[+_+f+i+p,V,`,a,d,n,p,q,s,u,w,y,{,|-Q-g-i-q/P/k0Z0[0]0^0`0a0b0c0f0j%aXOYZ[dnrxy}!P!Q!U!i!k#[#d#g#y#{#}$Q$h$j$l%O%S%`%b%i%n%p%y&O&]&a&l&m&w&z'R'T'Z'_'p'q't'v'w'{(S([(b(h(k(t(v)O)b)i)k)t)y*P*U*`*j*m*q*v*y*{+O+P+S+Z+[+_+f+i+p,V,`,a,d,n,p,q,u,w,y,{,|-Q-g-i/P0a0b0cQ#vqQ/S.eR0g0i'f`OTYZ[adnoprtxy}!P!Q!R!U!X!c!d!e!f!g!h!k!o!p!q!s!t!z#O#S#T#[#d#g#x#y#{#}$Q$e$g$h$j$l$r%O%S%]%`%b%e%i%n%p%y&O&Q&]&a&j&l&m&w&z'O'R'T'Z'_'p't'v'w'{(Q(S(W([(a(b(h(k(t(v)O)R)b)i)k)o)p)t)y*P*U*`*m*q*v*w*y*{+O+P+S+V+Z+[+_+f+h+i+p+},O,V,`,a,d,p,q,s,u,w,y,{,|-Q-g-i-q/P/k0Z0[0]0^0`0a0b0c0d0f0jh#jhz{$W$Z&n&s)W)]+k+l-TW#rq&_.e0iQ$]|Q$a!OQ$o!VQ$p!WW$}!i'q*j,nS&^#s#tQ'V$iQ(w&WQ)Y&pU)^&u)_+oW)e&y+r-V-yQ*W'aW*X'c,g-k.RQ+q)dS,f*Y*ZQ-S+jQ-b,ZQ-f,_Q.P-dl.U-o.[.]._.t.v.{/b/g/l/q/|0R0UQ.|.^Q/X.nQ/d.xU/w/m/z0SX/}/r0O0V0WR&]#r{!wYZ!P!Q!k%S%b%i't'v'w(S([)k*m*q*v*y*{,p,qR%`!vQ!{YQ%z#[Q&f#}Q&i$QR,}+_T.d-q/k!Y!jQ!n#c#p$R$d$q$v$w$x$y$z${%g%l%r%s&b'Q'k(u)Q)n*t*}+|,x0_Q&Z#kQ'g$pR*d'hR'p$}!Z!lQ!n#c#p$R$d$q$v$w$x$y$z${%g%l%r%s&b'Q'k(u)Q)n*t*}+|,x0_Q%U!kV*p'w*q,qQ%X!mR/V.l'n_OTYZ[adnoprtxy}!P!Q!R!U!X!c!d!e!f!g!h!i!k!o!p!q!s!t!z#O#S#T#[#d#g#x#y#{#}$Q$e$g$h$j$l$r%O%S%]%`%b%e%i%n%p%y&O&Q&]&a&j&l&m&w&z'O'R'T'Z'_'p'q't'v'w'{(Q(S(W([(a(b(h(k(t(v)O)R)b)i)k)o)p)t)y*P*U*`*j*m*q*v*w*y*{+O+P+S+V+Z+[+_+f+h+i+p+},O,V,`,a,d,n,p,q,s,u,w,y,{,|-Q-g-i-q/P/k0Z0[0]0^0`0a0b0c0d0f0jS#a_#b!P.Y-o.[.].^._.n.t.v.{/b/g/l/m/q/r/z/|0O0R0S0U0V0W'n_OTYZ[adnoprtxy}!P!Q!R!U!X!c!d!e!f!g!h!i!k!o!p!q!s!t!z#O#S#T#[#d#g#x#y#{#}$Q$e$g$h$j$l$r%O%S%]%`%b%e%i%n%p%y&O&Q&]&a&j&l&m&w&z'O'R'T'Z'_'p'q't'v'w'{(Q(S(W([(a(b(h(k(t(v)O)R)b)i)k)o)p)t)y*P*U*`*j*m*q*v*w*y*{+O+P+S+V+Z+[+_+f+h+i+p+},O,V,`,a,d,n,p,q,s,u,w,y,{,|-Q-g-i-q/P/k0Z0[0]0^0`0a0b0c0d0f0jT#a_#bT#^^#_R(s%za(p%z(r(s+e,}-w-x.iT+a(o+bR-x,}Q$PsQ+q)eQ,e*XR-h,fX#}s$O$P&hQ&{$aQ'e$oQ'h$pR)x'VQ)f&yV-U+r-V-yZgOn$j)y,VXkOn)y,VQ$k!TQ&|$bQ&}$cQ'b$nQ'f$pQ)v'UQ)}'ZQ*Q'[Q*R']Q*a'dS*c'g'hQ+x)kQ+z)lQ+{)mQ,P)sS,S)w*bQ,W){Q,X)|S,Y*O*PQ,^*SQ,k*dQ-X+wQ-Y+yQ-[,QQ-],RS-^,T,UQ-c,[Q-e,]Q-z-ZQ-|-_Q-}-aQ.O-bQ.j-{Q.k.PQ/Q.bR/j/RWkOn)y,VR#mjQ'd$oS)w'V'eR,U)xQ,d*XR-i,eQ*b'dQ,T)wR-_,UZiOjn)y,VQ'j$qR*f'kT-m,l-nu.a-o.[.]._.n.t.v.{/b/g/l/m/q/z/|0R0S0Ut.a-o.[.]._.n.t.v.{/b/g/l/m/q/z/|0R0S0UQ.|.^X/}/r0O0V0W!P.X-o.[.].^._.n.t.v.{/b/g/l/m/q/r/z/|0O0R0S0U0V0WQ.q.WR/^.rg.t.Z.u/Y/a/f/t/v/x0T0X0Yu.`-o.[.]._.n.t.v.{/b/g/l/m/q/z/|0R0S0UX.o.U.`/X/wR/Z.nV/y/m/z0SR/R.bQnOS#on,VR,V)yQ&`#uR(|&`S%o#R#wS(c%o(fT(f%r&bQ%c!yQ%j!}W(T%c%j(Y(^Q(Y%gR(^%lQ&k$RR)S&kQ(i%sQ+Q(dT+W(i+QQ'r%PR*k'rS'x%T%UR*r'xQ#Y]R%v#YQ#_^R%{#_Q(l%xS+](l+^R+^(mQ+b(oR-O+bQ#b_R%}#bQ#ebQ&P#cW&S#e&P)P+gQ)P&eR+g0_Q$OsS&g$O&hR&h$PQ&x$_R)c&xQ&X#jR(x&XQ&o$VS)X&o+mR+m)YQ$Z{R&r$ZQ&v$]R)`&vQ+s)fR-W+sQ#hfR&U#hQ)j&|R+v)jQ'P$dS)q'P)rR)r'QQ'Y$kR)z'YQ'`$mS*V'`,bR,b*WQ,h*]R-l,hWjOn)y,VR#ljQ-n,lR.S-nd.u.Z/Y/a/f/t/v/x0T0X0YR/`.uU.m.U/X/wR/W.mQ/s/fS0P/s0QR0Q/tS/n/Y/ZR/{/nQ.w.ZR/c.wR!ZPXmOn)y,VWlOn)y,VR'W$jYfOn$j)y,VR&T#g[sOn#g$j)y,VR&f#}&UQOYZ[dnprxy}!P!Q!U!i!k!o!p!q!s!t#[#d#g#y#{#}$Q$h$j$l%O%S%]%`%b%i%n%p%y&O&]&a&l&m&w&z'R'T'Z'_'p'q't'v'w'{(S([(b(h(k(t(v)O)b)i)k)t)y*P*U*`*j*m*q*v*w*y*{+O+P+S+Z+[+_+f+i+p,V,`,a,d,n,p,q,s,u,w,y,{,|-Q-g-i-q/P/k0Z0[0]0^0`0a0b0c0f0jQ!nTQ#caQ#poU$Rt%e(WS$d!R$gQ$q!XQ$v!cQ$w!dQ$x!eQ$y!fQ$z!gQ${!hQ%g!zQ%l#OQ%r#SQ%s#TQ&b#xQ'Q$eQ'k$rQ(u&QU)Q&j)R+hW)n'O)p+},OQ*t(QQ*}(aQ+|)oQ,x+VR0_0dQ!yYQ!}ZQ$b!PQ$c!QQ%T!kQ'u%S^(P%b%i(S([*v*y*{Q*l'tQ*n'vU*o'w*q,qQ+y)kQ,o*mR-p,p[bOn#g$j)y,Vz!vYZ!P!Q!k%S%b%i't'v'w(S([)k*m*q*v*y*{,p,qQ#R[Q#fdS#wrxQ$UyW$_}$Q'R)tW$m!U$h$l'TW$|!i'q*j,nS%x#[+_`&R#d&O(t(v)O+f-Q0cQ&c#yQ&d#{Q&e#}Q'n%OQ(O%`W(`%n(b+O+SQ(d%pQ(m%yQ(z&]S(}&a0aQ)T&lQ)U&mU)a&w)b+pQ)h&zQ*O'ZY*T'_*U,`,a-gQ*h'pS*s'{0bW+U(h+P,u,yW+Y(k+[,{,|Q+u)iQ,[*PQ,j*`Q,z+ZQ-R+iQ-h,dQ-t,wQ.Q-iR/i/PhUOn#d#g$j&O&a'{(t(v)y,V$v!uYZ[drxy}!P!Q!U!i!k#[#y#{#}$Q$h$l%O%S%`%b%i%n%p%y&]&l&m&w&z'R'T'Z'_'p'q't'v'w(S([(b(h(k)O)b)i)k)t*P*U*`*j*m*q*v*y*{+O+P+S+Z+[+_+f+i+p,`,a,d,n,p,q,u,w,y,{,|-Q-g-i/P0a0b0cQ#qpW%Y!o!s0[0fQ%Z!pQ%[!qQ%^!tQ%h0ZS'z%]0`Q'|0]Q'}0^Q,r*wQ-s,sS.c-q/kR0h0jU#uq.e0iR({&_[cOn#g$j)y,VZ!xY#[#}$Q+_Q#W[Q#zrR$TxQ%d!yQ%k!}Q%q#RQ'n$|Q(Z%gQ(_%lQ(g%rQ(j%sQ+R(dQ,m*hQ-r,rQ.g-sR/T.fQ$StQ(V%eR*x(WQ.f-qR/u/kR#QZR#V[R%R!iQ%P!iV*i'q*j,nR%V!kT#]^#_Q%z#[R,}+_Q(q%zS+d(r(sQ-P+eQ-v,}S.h-w-xR/U.iT+`(o+bQ$`}Q&i$QQ)s'RR,Q)tQ$XzQ)[&sR+n)]Q$XzQ&q$WQ)[&sR+n)]Q#khW$Vz$W&s)]Q$[{Q&t$ZZ)V&n)W+k+l-TR$^|R)g&yXlOn)y,VQ$f!RR'S$gQ$n!UQ'U$hQ'^$lR)u'TR*_'cQ*]'cV-j,g-k.RQ.b-oQ.y.[R.z.]U.Z-o.[.]Q/O._Q/Y.nQ/_.tU/a.v/b/qQ/f.{Q/t/gQ/v/lU/x/m/z0SQ0T/|Q0X0RR0Y0UR.}.^R/[.n",
  nodeNames: "\u26A0 print Escape { Comment Script AssignStatement * BinaryExpression BitOp BitOp BitOp BitOp ArithOp ArithOp @ ArithOp ** UnaryExpression ArithOp BitOp AwaitExpression await ) ( ParenthesizedExpression BinaryExpression or and CompareOp in not is UnaryExpression ConditionalExpression if else LambdaExpression lambda ParamList VariableName AssignOp , : NamedExpression AssignOp YieldExpression yield from TupleExpression ComprehensionExpression async for LambdaExpression ] [ ArrayExpression ArrayComprehensionExpression } { DictionaryExpression DictionaryComprehensionExpression SetExpression SetComprehensionExpression CallExpression ArgList AssignOp MemberExpression Subscript Slice . PropertyName Number String FormatString FormatReplacement FormatSelfDoc FormatConversion FormatSpec FormatReplacement FormatSelfDoc ContinuedString Ellipsis None Boolean TypeDef AssignOp UpdateStatement UpdateOp ExpressionStatement DeleteStatement del PassStatement pass BreakStatement break ContinueStatement continue ReturnStatement return YieldStatement PrintStatement RaiseStatement raise ImportStatement import as ScopeStatement global nonlocal AssertStatement assert TypeDefinition type TypeParamList TypeParam StatementGroup ; IfStatement Body elif WhileStatement while ForStatement TryStatement try except finally WithStatement with FunctionDefinition def ParamList AssignOp TypeDef ClassDefinition class DecoratedStatement Decorator At MatchStatement match MatchBody MatchClause case CapturePattern LiteralPattern ArithOp ArithOp AsPattern OrPattern LogicOp AttributePattern SequencePattern MappingPattern StarPattern ClassPattern PatternArgList KeywordPattern KeywordPattern Guard",
  maxTerm: 278,
  context: trackIndent,
  nodeProps: [
    ["isolate", -5, 4, 73, 74, 75, 79, ""],
    ["group", -15, 6, 87, 89, 90, 92, 94, 96, 98, 100, 101, 102, 104, 107, 110, 112, "Statement Statement", -22, 8, 18, 21, 25, 40, 49, 50, 56, 57, 60, 61, 62, 63, 64, 67, 72, 73, 74, 81, 82, 83, 84, "Expression", -10, 116, 118, 121, 123, 124, 128, 130, 135, 137, 140, "Statement", -9, 145, 146, 149, 150, 152, 153, 154, 155, 156, "Pattern"],
    ["openedBy", 23, "(", 54, "[", 58, "{"],
    ["closedBy", 24, ")", 55, "]", 59, "}"]
  ],
  propSources: [pythonHighlighting],
  skippedNodes: [0, 4],
  repeatNodeCount: 34,
  tokenData: "!2|~R!`OX%TXY%oY[%T[]%o]p%Tpq%oqr'ars)Yst*xtu%Tuv,dvw-hwx.Uxy/tyz0[z{0r{|2S|}2p}!O3W!O!P4_!P!Q:Z!Q!R;k!R![>_![!]Do!]!^Es!^!_FZ!_!`Gk!`!aHX!a!b%T!b!cIf!c!dJU!d!eK^!e!hJU!h!i!#f!i!tJU!t!u!,|!u!wJU!w!x!.t!x!}JU!}#O!0S#O#P&o#P#Q!0j#Q#R!1Q#R#SJU#S#T%T#T#UJU#U#VK^#V#YJU#Y#Z!#f#Z#fJU#f#g!,|#g#iJU#i#j!.t#j#oJU#o#p!1n#p#q!1s#q#r!2a#r#s!2f#s$g%T$g;'SJU;'S;=`KW<%lOJU`%YT&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%T`%lP;=`<%l%To%v]&o`%e_OX%TXY%oY[%T[]%o]p%Tpq%oq#O%T#O#P&o#P#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%To&tX&o`OY%TYZ%oZ]%T]^%o^#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tc'f[&o`O!_%T!_!`([!`#T%T#T#U(r#U#f%T#f#g(r#g#h(r#h#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tc(cTmR&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tc(yT!oR&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk)aV&o`&]ZOr%Trs)vs#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk){V&o`Or%Trs*bs#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk*iT&o`&_ZO#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%To+PZS_&o`OY*xYZ%TZ]*x]^%T^#o*x#o#p+r#p#q*x#q#r+r#r;'S*x;'S;=`,^<%lO*x_+wTS_OY+rZ]+r^;'S+r;'S;=`,W<%lO+r_,ZP;=`<%l+ro,aP;=`<%l*xj,kV%tQ&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tj-XT!zY&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tj-oV%nQ&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk.]V&o`&[ZOw%Twx.rx#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk.wV&o`Ow%Twx/^x#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk/eT&o`&^ZO#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk/{ThZ&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tc0cTgR&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk0yXVZ&o`Oz%Tz{1f{!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk1mVaR&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk2ZV%qZ&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tc2wTzR&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%To3_W%rZ&o`O!_%T!_!`-Q!`!a3w!a#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Td4OT&|S&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk4fX!hQ&o`O!O%T!O!P5R!P!Q%T!Q![6T![#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk5WV&o`O!O%T!O!P5m!P#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk5tT!tZ&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti6[a!jX&o`O!Q%T!Q![6T![!g%T!g!h7a!h!l%T!l!m9s!m#R%T#R#S6T#S#X%T#X#Y7a#Y#^%T#^#_9s#_#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti7fZ&o`O{%T{|8X|}%T}!O8X!O!Q%T!Q![8s![#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti8^V&o`O!Q%T!Q![8s![#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti8z]!jX&o`O!Q%T!Q![8s![!l%T!l!m9s!m#R%T#R#S8s#S#^%T#^#_9s#_#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti9zT!jX&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk:bX%sR&o`O!P%T!P!Q:}!Q!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tj;UV%uQ&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti;ro!jX&o`O!O%T!O!P=s!P!Q%T!Q![>_![!d%T!d!e?q!e!g%T!g!h7a!h!l%T!l!m9s!m!q%T!q!rA]!r!z%T!z!{Bq!{#R%T#R#S>_#S#U%T#U#V?q#V#X%T#X#Y7a#Y#^%T#^#_9s#_#c%T#c#dA]#d#l%T#l#mBq#m#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti=xV&o`O!Q%T!Q![6T![#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti>fc!jX&o`O!O%T!O!P=s!P!Q%T!Q![>_![!g%T!g!h7a!h!l%T!l!m9s!m#R%T#R#S>_#S#X%T#X#Y7a#Y#^%T#^#_9s#_#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti?vY&o`O!Q%T!Q!R@f!R!S@f!S#R%T#R#S@f#S#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Ti@mY!jX&o`O!Q%T!Q!R@f!R!S@f!S#R%T#R#S@f#S#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TiAbX&o`O!Q%T!Q!YA}!Y#R%T#R#SA}#S#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TiBUX!jX&o`O!Q%T!Q!YA}!Y#R%T#R#SA}#S#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TiBv]&o`O!Q%T!Q![Co![!c%T!c!iCo!i#R%T#R#SCo#S#T%T#T#ZCo#Z#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TiCv]!jX&o`O!Q%T!Q![Co![!c%T!c!iCo!i#R%T#R#SCo#S#T%T#T#ZCo#Z#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%ToDvV{_&o`O!_%T!_!`E]!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TcEdT%}R&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TkEzT#iZ&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TkFbXmR&o`O!^%T!^!_F}!_!`([!`!a([!a#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TjGUV%oQ&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TkGrV%|Z&o`O!_%T!_!`([!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TkH`WmR&o`O!_%T!_!`([!`!aHx!a#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TjIPV%pQ&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TkIoV_Q$PP&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%ToJ_]&o`&ZS%wZO!Q%T!Q![JU![!c%T!c!}JU!}#R%T#R#SJU#S#T%T#T#oJU#p#q%T#r$g%T$g;'SJU;'S;=`KW<%lOJUoKZP;=`<%lJUoKge&o`&ZS%wZOr%Trs)Ysw%Twx.Ux!Q%T!Q![JU![!c%T!c!tJU!t!uLx!u!}JU!}#R%T#R#SJU#S#T%T#T#fJU#f#gLx#g#oJU#p#q%T#r$g%T$g;'SJU;'S;=`KW<%lOJUoMRa&o`&ZS%wZOr%TrsNWsw%Twx! vx!Q%T!Q![JU![!c%T!c!}JU!}#R%T#R#SJU#S#T%T#T#oJU#p#q%T#r$g%T$g;'SJU;'S;=`KW<%lOJUkN_V&o`&aZOr%TrsNts#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%TkNyV&o`Or%Trs! `s#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk! gT&o`&cZO#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk! }V&o`&`ZOw%Twx!!dx#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!!iV&o`Ow%Twx!#Ox#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!#VT&o`&bZO#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%To!#oe&o`&ZS%wZOr%Trs!%Qsw%Twx!&px!Q%T!Q![JU![!c%T!c!tJU!t!u!(`!u!}JU!}#R%T#R#SJU#S#T%T#T#fJU#f#g!(`#g#oJU#p#q%T#r$g%T$g;'SJU;'S;=`KW<%lOJUk!%XV&o`&eZOr%Trs!%ns#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!%sV&o`Or%Trs!&Ys#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!&aT&o`&gZO#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!&wV&o`&dZOw%Twx!'^x#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!'cV&o`Ow%Twx!'xx#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!(PT&o`&fZO#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%To!(ia&o`&ZS%wZOr%Trs!)nsw%Twx!+^x!Q%T!Q![JU![!c%T!c!}JU!}#R%T#R#SJU#S#T%T#T#oJU#p#q%T#r$g%T$g;'SJU;'S;=`KW<%lOJUk!)uV&o`&iZOr%Trs!*[s#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!*aV&o`Or%Trs!*vs#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!*}T&o`&kZO#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!+eV&o`&hZOw%Twx!+zx#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!,PV&o`Ow%Twx!,fx#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tk!,mT&o`&jZO#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%To!-Vi&o`&ZS%wZOr%TrsNWsw%Twx! vx!Q%T!Q![JU![!c%T!c!dJU!d!eLx!e!hJU!h!i!(`!i!}JU!}#R%T#R#SJU#S#T%T#T#UJU#U#VLx#V#YJU#Y#Z!(`#Z#oJU#p#q%T#r$g%T$g;'SJU;'S;=`KW<%lOJUo!.}a&o`&ZS%wZOr%Trs)Ysw%Twx.Ux!Q%T!Q![JU![!c%T!c!}JU!}#R%T#R#SJU#S#T%T#T#oJU#p#q%T#r$g%T$g;'SJU;'S;=`KW<%lOJUk!0ZT!XZ&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tc!0qT!WR&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%Tj!1XV%mQ&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%T~!1sO!]~k!1zV%lR&o`O!_%T!_!`-Q!`#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%T~!2fO![~i!2mT%vX&o`O#o%T#p#q%T#r;'S%T;'S;=`%i<%lO%T",
  tokenizers: [legacyPrint, indentation, newlines, strings, 0, 1, 2, 3, 4],
  topRules: { "Script": [0, 5] },
  specialized: [{ term: 223, get: (value) => spec_identifier[value] || -1 }],
  tokenPrec: 7467
});
export {
  parser
};

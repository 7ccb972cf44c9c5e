// crosscheck-syntax FILE FLAGS...: the parts of a C or C++ source that can be mutated, in the form
// that mutation/syntax.hpp describes. It stands alone, since libclang is slow to load.
#include <clang-c/Index.h>

#include <algorithm>
#include <cstdio>
#include <vector>

namespace {

using Cursors = std::vector<CXCursor>;

Cursors children_of(CXCursor parent) {
  Cursors children;
  const auto add = [](CXCursor child, CXCursor, CXClientData all) {
    static_cast<Cursors*>(all)->push_back(child);
    return CXChildVisit_Continue;
  };
  clang_visitChildren(parent, add, &children);
  return children;
}

bool is_among(auto value, auto... others) { return ((value == others) || ...); }

const char* type_name(CXType given) {
  const CXType type = clang_getCanonicalType(given);
  if (is_among(type.kind, CXType_Long, CXType_LongLong, CXType_ULongLong, CXType_Int128))
    return "wide";
  if (is_among(type.kind, CXType_Double, CXType_LongDouble)) return "real";
  const bool is_number = type.kind >= CXType_Bool && type.kind <= CXType_LongDouble;
  return is_number || type.kind == CXType_Dependent ? "number" : "other";
}

bool is_number(CXCursor cursor) { return type_name(clang_getCursorType(cursor))[0] != 'o'; }

void print(const char* kind, CXCursor cursor, const Cursors& operands = {}) {
  CXCursor typed = cursor;
  if (const auto odd = std::ranges::find_if_not(operands, is_number); odd != operands.end())
    typed = *odd;
  std::printf("%s %s", kind, type_name(clang_getCursorType(typed)));
  Cursors parts{cursor};
  parts.insert(parts.end(), operands.begin(), operands.end());
  for (const CXCursor& part : parts) {
    const CXSourceRange range = clang_getCursorExtent(part);
    for (const CXSourceLocation place : {clang_getRangeStart(range), clang_getRangeEnd(range)}) {
      unsigned offset = 0;
      clang_getFileLocation(place, nullptr, nullptr, nullptr, &offset);
      std::printf(" %u", offset);
    }
  }
  std::puts("");
}

// Without the brackets and casts that a macro puts around its argument.
CXCursor core_of(CXCursor cursor) {
  const Cursors children = children_of(cursor);
  const bool is_wrapper =
      is_among(cursor.kind, CXCursor_UnexposedExpr, CXCursor_ParenExpr, CXCursor_CStyleCastExpr);
  return is_wrapper && !children.empty() ? core_of(children.back()) : cursor;
}

void print_if_statement(CXCursor cursor) {
  if (clang_isExpression(cursor.kind) != 0 ||
      is_among(cursor.kind, CXCursor_BreakStmt, CXCursor_ContinueStmt) ||
      (cursor.kind == CXCursor_ReturnStmt && children_of(cursor).empty()))
    print("statement", cursor);
}

void print_loop_bounds(const Cursors& header) {
  for (const CXCursor& part : header) {
    if (part.kind == CXCursor_BinaryOperator &&
        is_among(clang_getCursorBinaryOperatorKind(part), CXBinaryOperator_LT, CXBinaryOperator_LE))
      print("bound", core_of(children_of(part).back()));
  }
}

void print_statements(CXCursor cursor, const Cursors& children) {
  switch (cursor.kind) {
    case CXCursor_CompoundStmt: std::ranges::for_each(children, print_if_statement); break;
    case CXCursor_IfStmt:
      if (clang_isExpression(children.front().kind) == 0) break;
      print("condition", children.front());
      std::for_each(children.begin() + 1, children.end(), print_if_statement);
      break;
    case CXCursor_ForStmt:
      print_loop_bounds({children.begin(), children.end() - 1});
      [[fallthrough]];
    case CXCursor_WhileStmt:
    case CXCursor_CXXForRangeStmt:
    case CXCursor_CaseStmt:
    case CXCursor_DefaultStmt: print_if_statement(children.back()); break;
    case CXCursor_ReturnStmt:
      if (is_number(children.front())) print("value", children.front());
      break;
    default: break;
  }
}

bool is_named_constant(CXCursor cursor) {
  const CXCursor variable = clang_getCursorReferenced(cursor);
  return cursor.kind == CXCursor_DeclRefExpr && variable.kind == CXCursor_VarDecl &&
         clang_Cursor_hasVarDeclGlobalStorage(variable) == 1 &&
         clang_isConstQualifiedType(clang_getCursorType(variable)) != 0;
}

// An operand is unexposed where it is read from memory, or converted.
void print_reads(const Cursors& operands) {
  for (const CXCursor& operand : operands) {
    if (operand.kind == CXCursor_UnexposedExpr && is_number(operand) &&
        is_among(core_of(operand).kind, CXCursor_DeclRefExpr, CXCursor_ArraySubscriptExpr,
                 CXCursor_CallExpr))
      print("read", operand);
  }
}

void print_expression(CXCursor cursor, CXCursor parent, const Cursors& children) {
  if (is_among(cursor.kind, CXCursor_IntegerLiteral, CXCursor_FloatingLiteral,
               CXCursor_CXXBoolLiteralExpr) ||
      is_named_constant(cursor)) {
    const bool is_converted = parent.kind == CXCursor_UnexposedExpr;
    if (is_number(is_converted ? parent : cursor)) print("constant", cursor);
  } else if (is_among(cursor.kind, CXCursor_BinaryOperator, CXCursor_CompoundAssignOperator)) {
    if (children.size() == 2) print("binary", cursor, children);
  } else if (cursor.kind == CXCursor_ConditionalOperator) {
    print("condition", children.front());
  } else if (cursor.kind == CXCursor_CallExpr) {
    Cursors arguments(std::max(clang_Cursor_getNumArguments(cursor), 0));
    for (unsigned i = 0; i < arguments.size(); ++i)
      arguments[i] = clang_Cursor_getArgument(cursor, i);
    print_reads(arguments);
    arguments.resize(std::min<std::size_t>(arguments.size(), 2));
    print("call", cursor, arguments);
  }
}

void visit(CXCursor cursor, CXCursor parent, bool is_run);

// Only a local variable's first value is worked out as the program runs.
void visit_variable(CXCursor cursor, const Cursors& children, bool is_run) {
  const CXCursor first_value = clang_Cursor_getVarDeclInitializer(cursor);
  const CXType type = clang_getCanonicalType(clang_getCursorType(cursor));
  const bool is_local = is_run && clang_Cursor_hasVarDeclGlobalStorage(cursor) == 0;
  for (const CXCursor& child : children) {
    if (clang_equalCursors(child, first_value) != 0)
      visit(child, cursor, is_local);
    else if (type.kind == CXType_ConstantArray && clang_isExpression(child.kind) != 0)
      print("size", child);
  }
}

void visit(CXCursor cursor, CXCursor parent, bool is_run) {
  Cursors children = children_of(cursor);
  if (is_among(cursor.kind, CXCursor_VarDecl, CXCursor_FieldDecl))
    return visit_variable(cursor, children, is_run);
  if (is_among(cursor.kind, CXCursor_TypedefDecl, CXCursor_TypeAliasDecl))
    return print("alias", cursor);
  if (is_among(cursor.kind, CXCursor_ParmDecl, CXCursor_StaticAssert, CXCursor_EnumDecl,
               CXCursor_UnaryExpr, CXCursor_DeclRefExpr) &&
      !is_named_constant(cursor))
    return;
  is_run = is_run || cursor.kind == CXCursor_CompoundStmt;
  if (is_run && !children.empty()) print_statements(cursor, children);
  if (is_run) print_expression(cursor, parent, children);
  if (cursor.kind == CXCursor_CaseStmt) children.erase(children.begin());
  for (const CXCursor& child : children) visit(child, cursor, is_run);
}

bool is_in(CXFile file, CXCursor cursor) {
  CXFile own = nullptr;
  clang_getExpansionLocation(clang_getCursorLocation(cursor), &own, nullptr, nullptr, nullptr);
  return clang_File_isEqual(file, own) != 0;
}

}  // namespace

int main(int argc, char** argv) {
  if (argc < 2) return 2;
  // g++ takes some things that clang does not, and the rest of such a file is still of use.
  CXTranslationUnit unit =
      clang_parseTranslationUnit(clang_createIndex(0, 0), argv[1], argv + 2, argc - 2, nullptr, 0,
                                 CXTranslationUnit_KeepGoing);
  if (unit == nullptr) return 1;
  const CXCursor whole = clang_getTranslationUnitCursor(unit);
  for (const CXCursor& part : children_of(whole)) {
    if (is_in(clang_getFile(unit, argv[1]), part)) visit(part, whole, false);
  }
}

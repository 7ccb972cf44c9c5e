import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ConditionalExpressionTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewArrayTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** Prints the parts of the source on stdin that can be mutated. mutation/syntax.hpp has the form. */
public final class Syntax extends TreePathScanner<Void, Void> {
  private final Trees trees;
  private final CompilationUnitTree unit;

  private Syntax(Trees trees, CompilationUnitTree unit) {
    this.trees = trees;
    this.unit = unit;
  }

  private String typeOf(Tree tree) {
    TypeMirror type = trees.getTypeMirror(new TreePath(getCurrentPath(), tree));
    TypeKind kind = type == null ? TypeKind.NONE : type.getKind();
    if (kind == TypeKind.LONG) {
      return "wide";
    }
    return kind == TypeKind.DOUBLE ? "real" : kind.isPrimitive() ? "number" : "other";
  }

  private void show(String kind, Tree tree, List<? extends Tree> operands) {
    boolean isOther = operands.stream().anyMatch(one -> typeOf(one).equals("other"));
    StringBuilder line = new StringBuilder(kind + " " + (isOther ? "other" : typeOf(tree)));
    List<Tree> parts = new ArrayList<>(List.of(tree));
    parts.addAll(operands);
    for (Tree part : parts) {
      long end = trees.getSourcePositions().getEndPosition(unit, part);
      // The compiler has added it.
      if (end < 0) {
        return;
      }
      line.append(" ").append(trees.getSourcePositions().getStartPosition(unit, part));
      line.append(" ").append(kind.equals("statement") ? end - 1 : end);
    }
    System.out.println(line);
  }

  private void show(String kind, Tree tree) {
    show(kind, tree, List.of());
  }

  // A variable may need its assignment, and a constructor its first call.
  private static boolean canBeDropped(Tree expression) {
    if (expression instanceof AssignmentTree) {
      return ((AssignmentTree) expression).getVariable().getKind() == Tree.Kind.ARRAY_ACCESS;
    }
    return !expression.toString().matches("(?s)(super|this)\\(.*");
  }

  private void showParts(Tree tree) {
    switch (tree.getKind()) {
      case EXPRESSION_STATEMENT:
        if (canBeDropped(((ExpressionStatementTree) tree).getExpression())
            && !isInLoopHeader(tree)) {
          show("statement", tree);
        }
        break;
      case BREAK:
      case CONTINUE:
        show("statement", tree);
        break;
      case IF:
        show("condition", ((ParenthesizedTree) ((IfTree) tree).getCondition()).getExpression());
        break;
      case CONDITIONAL_EXPRESSION:
        show("condition", ((ConditionalExpressionTree) tree).getCondition());
        break;
      case INT_LITERAL:
      case LONG_LITERAL:
      case DOUBLE_LITERAL:
        show("constant", tree);
        break;
      case RETURN:
        Tree result = ((ReturnTree) tree).getExpression();
        if (result != null && !typeOf(result).equals("other")) {
          show("value", result);
        }
        break;
      case NEW_ARRAY:
        ((NewArrayTree) tree).getDimensions().forEach(size -> show("bound", size));
        break;
      case FOR_LOOP:
        Tree test = ((ForLoopTree) tree).getCondition();
        if (test != null && test.getKind().name().startsWith("LESS_THAN")) {
          show("bound", ((BinaryTree) test).getRightOperand());
        }
        break;
      case METHOD_INVOCATION:
        List<? extends Tree> arguments = ((MethodInvocationTree) tree).getArguments();
        show("call", tree, arguments.subList(0, Math.min(arguments.size(), 2)));
        arguments.stream().filter(one -> typeOf(one).equals("wide")).forEach(one -> show("read", one));
        break;
      default:
        if (tree instanceof BinaryTree) {
          BinaryTree binary = (BinaryTree) tree;
          show("binary", tree, List.of(binary.getLeftOperand(), binary.getRightOperand()));
        }
    }
  }

  private boolean isInLoopHeader(Tree statement) {
    Tree parent = getCurrentPath().getLeaf();
    return parent instanceof ForLoopTree && ((ForLoopTree) parent).getStatement() != statement;
  }

  @Override
  public Void scan(Tree tree, Void nothing) {
    if (tree == null || tree.getKind() == Tree.Kind.ANNOTATION) {
      return null;
    }
    boolean isLabel =
        getCurrentPath().getLeaf() instanceof CaseTree && !tree.toString().contains(";");
    if (isLabel) {
      return null;
    }
    showParts(tree);
    return super.scan(tree, nothing);
  }

  public static void main(String[] arguments) throws IOException {
    // A character is then a byte.
    String text = new String(System.in.readAllBytes(), StandardCharsets.ISO_8859_1);
    JavaFileObject source =
        new SimpleJavaFileObject(URI.create("memory:/Main.java"), JavaFileObject.Kind.SOURCE) {
          @Override
          public CharSequence getCharContent(boolean ignoreErrors) {
            return text;
          }

          @Override
          public boolean isNameCompatible(String name, Kind kind) {
            return !name.endsWith("-info");
          }
        };
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(null, null, error -> {}, List.of("-proc:none"), null, List.of(source));
    CompilationUnitTree unit = task.parse().iterator().next();
    task.analyze();
    new Syntax(Trees.instance(task), unit).scan(new TreePath(unit), null);
  }
}

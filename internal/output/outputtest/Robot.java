import java.io.File;
import java.nio.file.*;
import java.util.*;
import org.obolibrary.robot.*;
import org.semanticweb.owlapi.model.*;
import org.semanticweb.owlapi.model.parameters.Imports;

/** Runs a file of ROBOT commands, one a line with tabs between the words, in one JVM. */
public class Robot {
    public static void main(String[] arguments) throws Exception {
        for (String line : Files.readAllLines(Path.of(arguments[0]))) {
            String[] words = line.split("\t");
            try {
                if (words[0].equals("axioms")) {
                    listAxioms(words[1], words[2]);
                } else {
                    CommandLineInterface.execute(words);
                }
            } catch (Exception failure) {
                throw new Exception("robot " + line, failure);
            }
        }
        System.exit(0);
    }

    /** Lists what a file and its imports state, without declarations and notes on axioms, and the properties of two kinds. */
    static void listAxioms(String file, String output) throws Exception {
        OWLOntology ontology = new IOHelper().loadOntology(new File(file), true);
        var lines = new TreeSet<String>();
        for (OWLAxiom axiom : ontology.getAxioms(Imports.INCLUDED)) {
            if (!axiom.isOfType(AxiomType.DECLARATION)) {
                lines.add(axiom.getAxiomWithoutAnnotations().toString().replace("\n", " ").replace("^^xsd:string", ""));
            }
        }
        for (OWLAnnotationProperty property : ontology.getAnnotationPropertiesInSignature(Imports.INCLUDED)) {
            if (ontology.containsObjectPropertyInSignature(property.getIRI(), Imports.INCLUDED)
                || ontology.containsDataPropertyInSignature(property.getIRI(), Imports.INCLUDED)) {
                lines.add("Punned(" + property + ")");
            }
        }
        Files.write(Path.of(output), lines);
    }
}

#include "support/suite.h"

int main(int argc, char** argv) { return sightline::runSuites(argc, argv); }

"""Names the faces that a map may give its captains. A test holds this to the pictures."""

_CREW = """
    army beltran-el-viejo bosun-pell cannoneer captain chips-oakshott don-inigo-valcazar explorer
    fray-anselmo gros-mathurin helmsman ines-de-arriaga la-fouine mad-meg-tolliver magpie-jo
    musketeer nell-trevanion oarsman odile-de-kerguen one-ear-silas parson-crake remy-sans-souci
    shipwright sir-piers-harkaway
"""
_CAREER = """
    ames amparo assassin bonnet carpenter davis drummer england foreman gannet ghost-captain
    governor haven-commander heir hornigold inchbald levasseur loveday master-1 master-2 master-3
    master-4 master-5 master-gunner native-guide officer-1 officer-2 officer-3 officer-4 officer-5
    rackham sailmaker spy surgeon teach vane wren
"""
PORTRAITS = (*_CREW.split(), *_CAREER.split())

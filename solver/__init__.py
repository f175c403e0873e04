"""Makes what `expert` stores: python -m showhand.solver"""
